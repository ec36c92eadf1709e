import type { APIMessage } from "discord-api-types/v10";
import { isPending, nameOf } from "../../src/app/core/outbox.ts";
import { hasTag } from "../../src/discord/rest/bodies.ts";
import { isPublic } from "../../src/game/match/match.ts";
import type { Messages } from "../../src/playground/simulator/messages.ts";
import type { Message } from "../../src/playground/simulator/model.ts";
import type { Control } from "../../src/render/ids.ts";
import type { Game } from "../../src/store/records/games.ts";
import type { TournamentRecord } from "../../src/store/records/tournaments.ts";
import { buttonsOn } from "./buttons.ts";
import type { Records } from "./records.ts";

/** The buttons that only make sense while a game or a tournament is going on. */
const UNFINISHED: readonly Control[] = ["accept", "partyJoin", "fleet", "turn", "enter"];

/** What the bot has shown everyone. It never looks at the database. */
export class Channels {
  /** By id, each message as it was posted. */
  readonly posted = new Map<string, Message>();
  /** By id, the last version of each, even if it has since been removed. */
  readonly latest = new Map<string, Message>();

  constructor(messages: Messages) {
    messages.on("change", (message) => {
      if (message.viewer || message.author) return;
      if (!this.posted.has(message.id)) this.posted.set(message.id, message);
      this.latest.set(message.id, message);
    });
  }

  /** The messages that were posted as one of a subject's posts. */
  postsOf({ id, venue }: Game | TournamentRecord, name: string): Message[] {
    return [...this.posted.values()].filter(
      ({ channel, components }) =>
        channel.id === venue.channelId && hasTag({ components } as APIMessage, `${id}:${name}`),
    );
  }
}

/** The posts that the database still owes, or has yet to remove. */
export function unsent({ games, tournaments }: Records): string[] {
  return [...games.values(), ...tournaments.values()].flatMap(({ id, messages }) =>
    messages.posts
      .filter((post) => isPending(post) || post.state === "stale")
      .map((post) => `Unsent: ${nameOf(post)} of ${id} is still ${post.state}`),
  );
}

/** The reminders that the database takes to be sent, and that no channel has seen. Every player here wants them. */
export function lostReminders({ games }: Records, { posted }: Channels): string[] {
  return [...games.values()].flatMap(({ id, messages }) =>
    messages.posts
      .filter(
        ({ kind, state, messageId = "" }) =>
          kind === "reminder" && state === "sent" && !posted.has(messageId),
      )
      .map((post) => `Unposted: ${nameOf(post)} of ${id}`),
  );
}

/** Two messages in a channel that were posted under one name. */
export function doubled({ posted }: Channels): string[] {
  const seen = new Set<string>();
  return [...posted.values()].flatMap((message) => {
    const tag = message.components[0]?.id;
    const name = `${message.channel.id}:${tag}`;
    const isRepeat = tag !== undefined && seen.has(name);
    seen.add(name);
    const ids = buttonsOn(message).map(({ id }) => id);
    return isRepeat ? `Doubled: message ${message.id}, with ${ids.join(" ") || "no buttons"}` : [];
  });
}

/** What a bot that has nothing left to do should have shown, and has not. */
export function untold(records: Records, channels: Channels): string[] {
  const games = [...records.games.values()].filter(
    (it) => isPublic(it.match) && it.match.ending && !it.tournament,
  );
  return [
    ...stale(records, channels),
    ...games.flatMap((game) => untoldOfGame(game, channels)),
    ...[...records.tournaments.values()].flatMap((record) => untoldOfTournament(record, channels)),
  ];
}

/** Boards and reminders that are still there, and take what is over to be going on. */
function stale({ games, tournaments }: Records, { latest }: Channels): string[] {
  return [...latest.values()]
    .filter(({ id, channel }) => channel.messages.has(id))
    .flatMap(buttonsOn)
    .filter(({ press: { action, args } }) => {
      if (!UNFINISHED.includes(action)) return false;
      if ("tournament" in args) return tournaments.get(args.tournament)?.tournament.ending;
      return "game" in args && games.get(args.game)?.match.ending;
    })
    .map(({ id }) => `Stale: a public message still has ${id}`);
}

/** Chat follows every board here, so every game that began has a result line. */
function untoldOfGame(game: Game, channels: Channels): string[] {
  if (game.match.phase === "lobby") return [];
  const board = channels.latest.get(game.messages.boardId ?? "");
  const showsEnding = board && buttonsOn(board).some(({ press }) => press.action === "rematch");
  return [
    ...(showsEnding ? [] : [`Stale: the board of ${game.id} shows no ending`]),
    ...(channels.postsOf(game, "result:").length > 0 ? [] : [`Unposted: the result of ${game.id}`]),
  ];
}

function untoldOfTournament(record: TournamentRecord, channels: Channels): string[] {
  const { schedule, phase, ending, entrants } = record.tournament;
  const owed = [
    ...(schedule && phase === "running" ? ["call:0"] : []),
    ...(ending?.reason === "bell" && entrants.some(({ points }) => points > 0) ? ["podium:"] : []),
  ];
  return owed
    .filter((name) => channels.postsOf(record, name).length === 0)
    .map((name) => `Unposted: ${name} of ${record.id}`);
}
