import { CELLS, MAX_SIZE } from "../game/board/grid.ts";
import { RULESET_IDS } from "../game/board/rules.ts";
import { SERVER_SETTINGS } from "../game/views/server.ts";
import {
  DIFFICULTIES,
  HELP_PAGES,
  LEADERBOARD_TABS,
  LEVELS,
  NUDGES,
  PUZZLE_SIZES,
  type GameRequest,
} from "../game/terms.ts";

/** One part of a component id. */
interface Field<T> {
  parse(text: string): T | undefined;
  format(value: T): string;
}

function matching(pattern: RegExp): Field<string> {
  return { parse: (text) => (pattern.test(text) ? text : undefined), format: String };
}

function below(bound: number): Field<number> {
  return {
    parse: (text) => (/^\d+$/.test(text) && Number(text) < bound ? Number(text) : undefined),
    format: String,
  };
}

function oneOf<T extends string>(values: readonly T[]): Field<T> {
  return { parse: (text) => values.find((value) => value === text), format: String };
}

const request: Field<GameRequest> = {
  parse(text) {
    const [mode, first = "", second = "", third = ""] = text.split(".");
    const level = oneOf(LEVELS).parse(first);
    const rules = oneOf(RULESET_IDS).parse(second);
    const firing = oneOf(["single", "extra-shot", "salvo"] as const).parse(third);
    const difficulty = oneOf(DIFFICULTIES).parse(first);
    if (mode === "solo" && level && rules && firing) return { mode, level, rules, firing };
    if (mode === "hunt" && difficulty) return { mode, difficulty };
    const size = PUZZLE_SIZES.find((each) => String(each) === first);
    if (mode === "puzzle" && size) return { mode, size };
    if (mode === "daily") return first === "go" ? { mode, hasReadRules: true } : { mode };
    return undefined;
  },
  format(value) {
    if (value.mode === "solo") return [value.mode, value.level, value.rules, value.firing].join(".");
    if (value.mode === "daily") return value.hasReadRules ? "daily.go" : "daily";
    return [value.mode, value.mode === "hunt" ? value.difficulty : value.size].join(".");
  },
};

const game = matching(/^[0-9a-z]{1,32}$/);
/** A display name, which a press does not bring. A wide colon stands in for one that would split the id. */
const name: Field<string> = { parse: String, format: (text) => text.replaceAll(":", "：") };
const userId = matching(/^\d{1,20}$/);
const counter = below(1e9);
const ship = below(MAX_SIZE);
const tab = oneOf(LEADERBOARD_TABS);

/** A column, a row or a ship, as a select's value. */
export const choice = below(MAX_SIZE);
/** A page of a review, as a select's value. */
export const reviewStep = counter;

/**
 * Every component, with the parts of its id in order. Posted messages outlive releases, so an entry
 * never changes its meaning, and one that is removed gets a general answer. `turn` and `layout` tell a stale press from a fresh one.
 */
const CONTROLS = {
  accept: { game },
  decline: { game },
  cancel: { game },
  /** My fleet, on the board. */
  fleet: { game },
  /** On a reminder. */
  turn: { game },
  /** The panel as a new message, from one that is not the board. */
  open: { game },
  /** Back to the panel as it now stands. */
  look: { game },
  /** As the command `show`. */
  show: {},
  shuffle: { game, layout: counter },
  ready: { game, layout: counter },
  edit: { game },
  ship: { game },
  nudge: { game, layout: counter, ship, nudge: oneOf(NUDGES) },
  move: { game, layout: counter, ship, axis: oneOf(["column", "row"] as const) },
  aim: { game, turn: counter, column: choice },
  fire: { game, turn: counter, cell: below(CELLS) },
  /** A cell of a salvo. */
  choose: { game, turn: counter, cell: below(CELLS) },
  unchoose: { game, turn: counter, cell: below(CELLS) },
  /** Fire, for the cells chosen. */
  salvo: { game, turn: counter },
  cancelShot: { game, turn: counter },
  more: { game },
  /** As `look`, for a screen that also has Refresh: no two of a message's ids may be alike. */
  back: { game },
  theme: { game },
  lastFleet: { game, layout: counter },
  help: { page: oneOf(HELP_PAGES) },
  resign: { game },
  surrender: { game },
  claim: { game },
  playOn: { game },
  challengeBack: { game },
  rematch: { game },
  review: { game },
  reviewStep: { game, side: below(2), step: counter },
  reviewJump: { game, side: below(2) },
  start: { request },
  replace: { game, request },
  hint: { game, turn: counter },
  /** Show me, for what could have been known before a miss. */
  lesson: { game },
  practice: { game },
  shareDaily: { game },
  shareStats: { player: userId, name },
  /** Opens the part of a record that is picked. */
  section: { player: userId, name },
  tab: { tab },
  page: { tab, page: below(1e6), way: oneOf(["back", "on"] as const) },
  /** How season points are won. */
  points: {},
  shareTable: { tab },
  /** The buttons of the home message and `help`, and what they lead to. */
  menu: { of: oneOf(["duel", "computer"] as const) },
  duelWith: {},
  duelAnyone: {},
  party: {},
  leaderboard: {},
  inbox: { page: below(1e6) },
  /** The two tabs of `games`. */
  playing: {},
  finished: {},
  logbook: { page: below(1e6) },
  shareReplay: { game },
  partyJoin: { game },
  partyLeave: { game },
  partyComputer: { game },
  partyStart: { game },
  enter: { tournament: game },
  /** As `enter`, on a public message that is not the standings. */
  play: { tournament: game },
  nextGame: { tournament: game },
  myGame: { tournament: game },
  watch: { tournament: game },
  /** Refresh, for one who is watching that game. */
  watchGame: { tournament: game, game },
  retire: { tournament: game },
  begin: { tournament: game },
  callOff: { tournament: game },
  confirmCallOff: { tournament: game },
  keepTournament: {},
  /** Moderate. A longer word would leave no room for the longest name. */
  mod: { step: oneOf(["look", "unrank", "restore", "ask", "reset"] as const), player: userId, name },
  forget: {},
  keep: {},
  /** As the command `setup` with no options. */
  setup: {},
  /** One of a server's settings. */
  clear: { setting: oneOf(SERVER_SETTINGS) },
};

export type Control = keyof typeof CONTROLS;

export type Args<A extends Control> = {
  readonly [Name in keyof (typeof CONTROLS)[A]]: (typeof CONTROLS)[A][Name] extends Field<infer T>
    ? T
    : never;
};

export type Press<A extends Control = Control> = { [Each in A]: { action: Each; args: Args<Each> } }[A];

const PREFIX = "bs";

const FIELDS = new Map<string, [name: string, field: Field<unknown>][]>(
  Object.entries(CONTROLS).map(([action, fields]) => [action, Object.entries(fields)]),
);

export function formatId<A extends Control>(action: A, args: Args<A>): string {
  const values: Record<string, unknown> = args;
  let id = `${PREFIX}:${action}`;
  for (const [name, field] of FIELDS.get(action) ?? []) id += `:${field.format(values[name])}`;
  return id;
}

export function parseId(id: string): Press | undefined {
  const [prefix, action = "", ...parts] = id.split(":");
  const fields = FIELDS.get(action);
  if (prefix !== PREFIX || fields?.length !== parts.length) return undefined;
  const args: Record<string, unknown> = {};
  for (const [index, [name, field]] of fields.entries()) {
    args[name] = field.parse(parts[index]!);
    if (args[name] === undefined) return undefined;
  }
  return { action, args } as Press;
}

/** What may be a game's id, in an id that cannot be parsed. Every component of a game names it first. */
export function gameIdIn(id: string): string | undefined {
  return game.parse(id.split(":")[2] ?? "");
}
