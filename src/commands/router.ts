import { SlashCommandBuilder } from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { DEFAULT_PREFERENCES, type Style } from "../game/terms.ts";
import type { FailureKind } from "../game/views/refusals.ts";
import { preferencesOf, styleOf } from "../app/settings/preferences.ts";
import { type Control, parseId, type Press } from "../render/ids.ts";
import { failureNotice } from "../render/screens/common/notices.ts";
import { described } from "../render/text/descriptions.ts";
import { settingsOf } from "../app/settings/server-settings.ts";
import { followRename } from "../app/account/renaming.ts";
import type { Change } from "../app/core/changes.ts";
import type { App } from "../app/core/app.ts";
import { failureKindOf } from "../app/core/failures.ts";
import { accountPresses, forgetCommand, helpCommand, settingsCommand } from "./account.ts";
import { challengeCommand, duelPresses } from "./duels.ts";
import { endingPresses, resignCommand } from "./endings.ts";
import { fireCommand, firingPresses } from "./firing.ts";
import { gamesCommand, gamesPresses } from "./games.ts";
import { challengeMenuEntry, homePresses } from "./home.ts";
import { endCommand, moderateCommand, moderationPresses } from "./moderation.ts";
import { tell } from "./outcomes.ts";
import { partyCommand, partyPresses } from "./party.ts";
import { placeCommand, placingPresses } from "./placing.ts";
import { dailyCommand, huntCommand, soloCommand, startPresses } from "./private-games.ts";
import { replyWith, type ReplyStep, replyPrivately, type Response } from "./reply.ts";
import type { Input, Request } from "./request.ts";
import { reviewPresses } from "./reviews.ts";
import { setupCommand, setupPresses } from "./setup.ts";
import { leadBack, showCommand, showingPresses } from "./showing.ts";
import { leaderboardCommand, standingsPresses, statsCommand } from "./standings.ts";
import type { Context, Presses, Subcommand } from "./subcommand.ts";
import { tournamentCommand } from "./tournament.ts";
import { tournamentPresses } from "./tournament-presses.ts";

const SUBCOMMANDS: readonly Subcommand[] = [
  challengeCommand,
  partyCommand,
  tournamentCommand,
  soloCommand,
  huntCommand,
  dailyCommand,
  placeCommand,
  fireCommand,
  showCommand,
  resignCommand,
  statsCommand,
  leaderboardCommand,
  settingsCommand,
  helpCommand,
  forgetCommand,
  endCommand,
  gamesCommand,
  setupCommand,
  moderateCommand,
];

// The type checker sees that every component has a handler.
const PRESSES: Presses<Control> = {
  ...duelPresses,
  ...partyPresses,
  ...tournamentPresses,
  ...startPresses,
  ...placingPresses,
  ...firingPresses,
  ...showingPresses,
  ...endingPresses,
  ...reviewPresses,
  ...gamesPresses,
  ...standingsPresses,
  ...accountPresses,
  ...moderationPresses,
  ...setupPresses,
  ...homePresses,
};

/** The slash command, and the entry in a member's Apps menu. */
export function commandDefinitions(): RESTPostAPIApplicationCommandsJSONBody[] {
  const slash = described(new SlashCommandBuilder(), "command.battleship").setName("battleship");
  for (const { definition } of SUBCOMMANDS) slash.addSubcommand(definition);
  return [slash, challengeMenuEntry()].map((command) =>
    command
      .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
      .setContexts(
        InteractionContextType.Guild,
        InteractionContextType.BotDM,
        InteractionContextType.PrivateChannel,
      )
      .toJSON(),
  );
}

function subcommandOf(input: Input): Subcommand | undefined {
  return input.kind === "press"
    ? undefined
    : SUBCOMMANDS.find(({ definition }) => definition.name === input.name);
}

/** A fixed name, safe to log: an id or an option may tell where a ship lies. */
export function actionOf(input: Input): string {
  if (input.kind === "suggest") return "suggest";
  if (input.kind === "command") return subcommandOf(input)?.definition.name ?? "unknown";
  const press = parseId(input.customId);
  return press ? `press:${press.action}` : "unknown";
}

export function hasSecretOptions(input: Input): boolean {
  return subcommandOf(input)?.hasSecretOptions ?? false;
}

/** A request in, a reply and the saved changes out. A failure is answered too, and comes back as `error`. */
export async function handle(app: App, request: Request, lookup: Context["lookup"]): Promise<Response> {
  const { actor } = request;
  const renamed: Change[] = [];
  let style: Style | undefined;
  try {
    const [preferences, server] = await Promise.all([
      preferencesOf(app.store, actor.player.id),
      settingsOf(app.store, actor.venue),
    ]);
    style = styleOf(preferences, actor.locale, server);
    if (request.input.kind !== "suggest") await followRename(app, actor, renamed);
    const response = await route({ app, preferences, server, style, lookup, ...request });
    return { ...response, changes: [...renamed, ...(response.changes ?? [])] };
  } catch (error) {
    return { reply: [errorReply(request, failureKindOf(error), style)], changes: renamed, error };
  }
}

/** Without a style it reads nothing, so it works while the database does not. */
export function errorReply(
  { actor, input }: Request,
  failure: FailureKind,
  style = styleOf(DEFAULT_PREFERENCES, actor.locale),
): ReplyStep {
  return input.kind === "suggest"
    ? { kind: "suggest", choices: [] }
    : replyPrivately(failureNotice(style, failure));
}

async function route(context: Context): Promise<Response> {
  const { input } = context;
  switch (input.kind) {
    case "command":
      return subcommandOf(input)?.run(context, input.options) ?? tell(context, "unknown");
    case "suggest":
      return replyWith({
        kind: "suggest",
        choices: (await subcommandOf(input)?.suggest?.(context, input.typed)) ?? [],
      });
    case "press": {
      const press = parseId(input.customId);
      return press ? handlePress(context, press, input.value) : leadBack(context, input.customId);
    }
  }
}

function handlePress<A extends Control>(
  context: Context,
  { action, args }: Press<A>,
  value: string | undefined,
): Response | Promise<Response> {
  return PRESSES[action](context, args, value);
}
