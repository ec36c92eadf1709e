import { EventEmitter } from "node:events";
import type { Clock } from "./clock.ts";
import { commandsSchema } from "./command-schema.ts";
import type { Definition } from "./command-schema.ts";
import { ApiError, invalidBody } from "./errors.ts";
import type { Report } from "./errors.ts";
import { describeIssues } from "./validation.ts";
import type { Channel, Guild, Owners, User } from "./model.ts";
import { contextOf } from "./payloads.ts";

export type Command = Definition & {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly guild_id?: string;
  readonly dm_permission?: boolean;
};

/** The commands that the bot has registered, globally and in each guild. */
export class Commands extends EventEmitter<{ change: [] }> {
  /** Further fields of the application, as the host sets them in the developer portal. */
  application: object = {};
  /** The global command of type 4 that an app with Activities has. An overwrite must include it. */
  entryPoint: { readonly type: 4; readonly name: string; readonly [field: string]: unknown } | undefined;
  readonly #lists = new Map<Guild | undefined, readonly Command[]>();
  readonly #bot: User;
  readonly #clock: Clock;
  readonly #report: Report;

  constructor(bot: User, clock: Clock, report: Report) {
    super();
    this.#bot = bot;
    this.#clock = clock;
    this.#report = report;
  }

  list(guild?: Guild): readonly Command[] {
    return this.#lists.get(guild) ?? [];
  }

  /** The list as the API gives it, which leaves localizations out unless they are asked for. */
  fetch(guild: Guild | undefined, withLocalizations: boolean): object[] {
    const all = [...this.list(guild), ...(this.entryPoint && !guild ? [this.entryPoint] : [])];
    if (withLocalizations) return all;
    return JSON.parse(
      JSON.stringify(all, (key, value) => (key.endsWith("_localizations") ? undefined : value)),
    );
  }

  overwrite(body: unknown, guild?: Guild): readonly Command[] {
    if (this.entryPoint && !guild && Array.isArray(body)) {
      const others = body.filter((command) => command?.type !== this.entryPoint?.type);
      if (others.length === body.length) throw new ApiError("entryPoint");
      body = others;
    }
    const parsed = commandsSchema.safeParse(body);
    if (!parsed.success) throw invalidBody(this.#report, describeIssues(parsed.error).join("; "));
    const commands = parsed.data.map((definition) => ({
      id: this.list(guild).find(({ name }) => name === definition.name)?.id ?? this.#clock.snowflake(),
      application_id: this.#bot.id,
      version: this.#clock.snowflake(),
      ...definition,
      ...(guild ? { guild_id: guild.id, contexts: null, integration_types: [0] } : { dm_permission: true }),
    }));
    this.#lists.set(guild, commands);
    this.emit("change");
    return commands;
  }

  /** What this person's command picker offers there. */
  offered(user: User, channel: Channel): Command[] {
    const owners = ownersFor(user, channel);
    return [...(channel.guild ? this.list(channel.guild) : []), ...this.list()].filter(
      (command) =>
        (command.contexts?.includes(contextOf(channel)) ?? true) &&
        command.integration_types.some((type) => type in owners),
    );
  }
}

export function ownersFor(user: User, { guild, kind }: Channel): Owners {
  return {
    ...(guild?.installed && { 0: guild.id }),
    ...(kind === "bot-dm" && { 0: "0" }),
    ...(user.installed && { 1: user.id }),
  };
}
