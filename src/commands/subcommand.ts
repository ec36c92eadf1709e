import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { ChannelKind, RoleFault, ServerSettings } from "../game/views/server.ts";
import type { Preferences, Style } from "../game/terms.ts";
import type { Control, Args } from "../render/ids.ts";
import { described } from "../render/text/descriptions.ts";
import type { MessageKey } from "../render/text/language.ts";
import type { SightOf } from "../app/account/inbox.ts";
import type { App } from "../app/core/app.ts";
import type { Response, Suggestion } from "./reply.ts";
import type { Options, Request } from "./request.ts";

export interface BotAccess {
  readonly kind: ChannelKind;
  readonly permissions: bigint;
}

/** What Discord may have to be asked about the server. */
export interface ServerLookup {
  /** Which channels the actor can read. None, if Discord will not say. */
  readonly sight: () => Promise<SightOf>;
  /** Nothing, if Discord will not say. */
  readonly botAccessTo: (channelId: string) => Promise<BotAccess | undefined>;
  /** Why a role cannot be the champion's, the gravest first. While it is being chosen, the actor's own standing counts. */
  readonly roleFaults: (roleId: string, isBeingChosen: boolean) => Promise<RoleFault[]>;
}

/** What a command or a button has to work with. */
export interface Context extends Request {
  readonly app: App;
  readonly server: ServerSettings;
  readonly preferences: Preferences;
  /** How the actor's private screens are drawn. */
  readonly style: Style;
  readonly lookup: ServerLookup;
}

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  /** Discord shows a command's options with any message made from its token, so this one must make no public one. */
  readonly hasSecretOptions?: boolean;
  run(context: Context, options: Options): Response | Promise<Response>;
  suggest?(context: Context, typed: string): Promise<Suggestion[]>;
}

/** Handlers for these components. A select's also gets the value that was picked. */
export type Presses<A extends Control> = {
  readonly [Each in A]: (
    context: Context,
    args: Args<Each>,
    value: string | undefined,
  ) => Response | Promise<Response>;
};

type NameIn<Key> = Key extends `command.${infer Name}` ? Name : never;

/** The start of a definition, with its description from the catalogue. */
export function subcommand(name: NameIn<MessageKey>): SlashCommandSubcommandBuilder {
  return described(new SlashCommandSubcommandBuilder(), `command.${name}`).setName(name);
}
