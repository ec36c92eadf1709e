import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
} from "discord.js";
import { BOT_PERMISSIONS } from "../../game/views/server.ts";

/** Not discord.js's own link, which would point at a proxy set in DISCORD_API_URL. */
export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands].join(" "),
    permissions: String(PermissionsBitField.resolve([...BOT_PERMISSIONS])),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** Settings in the developer portal that would spoil the game without any error. */
export function* portalWarnings(application: APIApplication): Generator<string> {
  if (application.interactions_endpoint_url) {
    yield "Discord sends every command to the Interactions Endpoint URL, and none to this bot. Clear it on your application's General Information page";
  }
  if (application.bot_require_code_grant) {
    yield "The invite link will not work. Turn off Requires OAuth2 Code Grant on your application's Bot page";
  }
  const install =
    application.integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ??
    application.install_params;
  if (install && !install.scopes.includes(OAuth2Scopes.Bot) && !application.custom_install_url) {
    yield "The default install link adds the app to servers without its bot, which reminders need. Add the scope bot under Guild Install on your application's Installation page";
  }
}
