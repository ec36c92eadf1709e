import { openCells } from "../../../src/game/board/chart.ts";
import { cellName } from "../../../src/game/board/grid.ts";
import { below, pick, type Random } from "../../../src/game/random.ts";
import { RULESET_IDS } from "../../../src/game/board/rules.ts";
import { isOpen, peopleIn, playerAt, rivalsOf } from "../../../src/game/match/match.ts";
import { chartToAimBy, shipsOfSeat } from "../../../src/game/match/seas.ts";
import { awaited, shotsAllowed } from "../../../src/game/match/turns.ts";
import { THEMES } from "../../../src/game/terms.ts";
import { PACES } from "../../../src/game/time.ts";
import { BOT_PERMISSIONS } from "../../../src/playground/simulator/directory.ts";
import type { Fault } from "../../../src/playground/simulator/faults.ts";
import type { RouteName } from "../../../src/playground/simulator/route.ts";
import { StorageError } from "../../../src/store/database.ts";
import type { Game } from "../../../src/store/records/games.ts";
import type { Person } from "../../support/person.ts";
import type { Room } from "../../support/room.ts";
import type { Screen } from "../../support/screen.ts";
import type { Trial } from "../../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../../support/world.ts";
import type { Ledger } from "./ledger.ts";

export interface Scene {
  readonly world: Trial;
  readonly random: Random;
  readonly ledger: Ledger;
  readonly people: readonly Person[];
  readonly rooms: readonly Room[];
  /** Every version of every message so far. */
  readonly history: readonly Screen[];
}

/** One interaction, ready to send. */
export type Deed = () => Promise<unknown>;
type Weighted<T> = readonly (readonly [weight: number, choice: T])[];

export function draw<T>(random: Random, choices: Weighted<T>) {
  return pick(
    random,
    choices.flatMap(([weight, choice]) => Array<T>(weight).fill(choice)),
  );
}

function anyone({ random, people, rooms }: Scene) {
  return pick(random, people).in(pick(random, rooms)).hasty;
}

function command({ random, people }: Scene, person: Person): Deed {
  const rules = draw(random, [
    [3, "quick"],
    [1, pick(random, RULESET_IDS)],
  ]);
  const firing = draw(random, [
    [3, {}],
    [3, { "extra-shot": true }],
    [2, { salvo: true }],
  ]);
  const terms = { rules, pace: pick(random, PACES), ...firing };
  const other = pick(random, people);
  const [name, options] = draw<Parameters<Person["run"]>>(random, [
    [8, ["challenge", { opponent: other, ...terms }]],
    [4, ["challenge", terms]],
    [3, ["party"]],
    [2, ["solo", { rules, level: "easy", ...firing }]],
    [2, [pick(random, ["hunt", "daily"])]],
    [2, ["place", { ships: pick(random, ["ha1 ha2 ha3", "va1 vc1 ve4", "ha1 va1"]) }]],
    [2, ["fire", { cell: pick(random, ["a1", "h8", "j10", "nonsense"]) }]],
    [3, ["show"]],
    [3, ["resign"]],
    [2, ["settings", { theme: pick(random, THEMES), reminders: random() < 0.8 }]],
    [2, [pick(random, ["stats", "leaderboard", "help"])]],
    [1, ["end", { player: other }]],
    [2, ["forget"]],
  ]);
  return () => person.run(name, options);
}

/** Presses anything on a snapshot, which may be long out of date. Reviews are left out for their cost. */
function press({ random }: Scene, person: Person, screen: Screen | undefined): Deed | undefined {
  const buttons = (screen?.controls ?? [])
    .filter(({ label, customId, disabled }) => customId && !disabled && label !== "Review")
    .map(({ label }) => label);
  if (!screen || buttons.length === 0) return undefined;
  if (screen.selects.length > 0 && random() < 0.5) {
    const { custom_id: customId, options } = pick(random, screen.selects);
    const { value } = pick(random, options);
    return () => person.forge(customId, screen, [value]);
  }
  const label = pick(random, buttons);
  return () => person.replay(label, screen);
}

function pressRecent(scene: Scene) {
  const person = anyone(scene);
  const screens = person.messages.filter(({ buttons }) => buttons.length > 0);
  return press(scene, person, screens.at(-1 - below(scene.random, 2)));
}

function pressStale(scene: Scene) {
  const { random, history } = scene;
  const person = anyone(scene);
  const seen = history.filter(
    ({ message }) =>
      message.channel === person.room.channel && (message.viewer ?? person.user) === person.user,
  );
  return press(scene, person, seen[below(random, seen.length)]);
}

/** What a keen player would do next, since aimless ones would never finish a game. They peek at the ships. */
function playOn(scene: Scene): Deed | undefined {
  const { random, ledger, people, rooms } = scene;
  const open = [...ledger.games.values()].filter(({ match }) => !match.ending);
  const game = open[below(random, Math.min(open.length, 3))];
  const room = rooms.find(({ id }) => id === game?.venue.channelId);
  if (!game || !room) return undefined;

  const { match } = game;
  const { seat, label } = nextUp(game, random);
  const person = (people.find(({ id }) => id === playerAt(match, seat)?.id) ?? pick(random, people)).in(
    room,
  ).hasty;
  if (match.phase === "firing") {
    const cell = targetsOf(game, seat, random);
    return () => person.run("fire", { cell });
  }
  const screen = person.messages.findLast(({ controls }) =>
    controls.some((it) => it.label === label && it.customId.includes(game.id)),
  );
  return screen ? () => person.replay(label, screen) : () => person.run("show");
}

/** Who goes on, and by which button before the battle. Now and then one who waits aims ahead. */
function nextUp({ match }: Game, random: Random) {
  if (!isOpen(match)) {
    const seats =
      match.phase === "firing" && random() < 0.25 ? peopleIn(match).map(({ seat }) => seat) : awaited(match);
    return { seat: pick(random, seats), label: "Ready" };
  }
  if (match.terms.mode === "duel") return { seat: 1, label: "Accept" };
  if (match.seats.length < 2) return { seat: -1, label: "Join" };
  return { seat: peopleIn(match)[0]!.seat, label: match.seats.length < 3 ? "Add computer" : "Start" };
}

function targetsOf({ match }: Game, seat: number, random: Random) {
  const open = openCells(chartToAimBy(match, seat));
  const ships = rivalsOf(match, seat).flatMap((rival) =>
    shipsOfSeat(match, rival).flatMap(({ cells }) => cells),
  );
  const best = random() < 0.85 ? ships.filter((cell) => open.includes(cell)) : [];
  return [...new Set([...best, ...open.toReversed()])]
    .slice(0, shotsAllowed(match, seat))
    .map(cellName)
    .join(" ");
}

export function anyDeed(scene: Scene): Deed {
  const choose = draw<(scene: Scene) => Deed | undefined>(scene.random, [
    [12, playOn],
    [5, pressRecent],
    [2, pressStale],
    [3, () => undefined],
  ]);
  return choose(scene) ?? command(scene, anyone(scene));
}

const ROUTES: readonly RouteName[] = [
  "callback",
  "follow-up",
  "token-edit",
  "token-delete",
  "channel-post",
  "channel-edit",
];

const FAULTS: readonly Fault[] = [
  { status: 429, retryAfter: 0.001 },
  { status: 500 },
  { status: 502, times: 4 },
  { status: 403, code: 50013 },
  { lose: "request" },
  { lose: "request", times: 4 },
  { lose: "response", times: 4 },
  { lose: "response", reset: true },
  { status: 400, code: 200_000 },
  { status: 408 },
  // Discord applies it, and the bot hears that it did not.
  { applied: true, status: 408 },
  { applied: true, status: 400 },
  { applied: true, status: 502 },
];

/** FailureKind that lasts for one step. */
export function makeTrouble({ world, random, rooms }: Scene) {
  const { discord, disk } = world;
  const room = pick(random, rooms);
  let commitsLeft = below(random, 2);
  draw<() => unknown>(random, [
    [10, () => discord.faults.inject({ on: pick(random, ROUTES), ...pick(random, FAULTS) })],
    [6, () => discord.faults.inject({ on: "callback", ...pick(random, FAULTS) })],
    [3, () => (disk.beforeCommit = () => commitsLeft-- > 0 || Promise.reject(new StorageError("Full")))],
    [1, () => (disk.beforeRead = () => Promise.reject(new StorageError("Unreadable")))],
    [1, () => discord.interactions.duplicateNext()],
    [2, () => room.messages.slice(-2).forEach((screen) => room.deleteMessage(screen))],
    [2, () => room.setBotPermissions(pick(random, [0n, BOT_PERMISSIONS]))],
  ])();
}

export function anySpan(random: Random) {
  return draw(random, [
    [12, 10_000],
    [8, MINUTE],
    [4, 5 * MINUTE],
    [3, 16 * MINUTE],
    [1, pick(random, [HOUR, 3 * DAY, 31 * DAY])],
  ]);
}
