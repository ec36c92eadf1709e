import type { Tuning } from "../../src/discord/tuning.ts";
import type { ApiRequest, RouteName } from "../../src/playground/simulator/route.ts";
import type { RowChange, Database } from "../../src/store/database.ts";
import { careers } from "../../src/store/records/players.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "./person.ts";
import type { Room } from "./room.ts";
import { HOUR, MINUTE, startWorld, type WorldOptions } from "./world.ts";

const NOON = Date.UTC(2030, 0, 15, 12);

/** No real timer fires, so a slow machine changes nothing. */
export const STILL: Partial<Tuning> = {
  deferAfter: HOUR,
  answerWithin: HOUR,
  sweepEvery: HOUR,
  retryEvery: HOUR,
  channelEdits: { limit: 1000, interval: 1 },
};

/** Stands between the bot and its database. A hook may wait, or throw. */
interface Disk {
  beforeRead?: (key: string) => unknown;
  beforeCommit?: (changes: readonly RowChange[]) => unknown;
  afterCommit?: (changes: readonly RowChange[]) => unknown;
}

/** A world whose time moves only when the test moves it, with handles on storage and on lost answers. */
export async function startTrial(options: WorldOptions = {}) {
  const disk: Disk = {};
  let onHandled = (): unknown => undefined;
  const world = await startWorld({
    ...options,
    simulator: { now: () => NOON, answerWithinMs: MINUTE, ...options.simulator },
    tuning: { ...STILL, ...options.tuning },
    wrapDatabase: (database) => hooked(options.wrapDatabase?.(database) ?? database, disk),
    onAnswer: () => onHandled(),
  });

  return Object.assign(world, {
    disk,

    /** Sends interactions at once, whose answers may never arrive. True if all did. */
    async attempt(this: void, ...actions: (() => Promise<unknown>)[]) {
      const { open, opened } = gate();
      let left = actions.length;
      onHandled = () => --left === 0 && open();
      const isAnswered = Promise.all(actions.map((action) => action().then(() => true, unanswered)));
      await Promise.race([opened, isAnswered]);
      await world.idle();
      world.discord.interactions.abandon();
      return (await isAnswered).every(Boolean);
    },

    /** Holds back the next such request until `open`. `reached` resolves once it has come. */
    stall(this: void, route: RouteName) {
      const { pass, reached, open, opened } = gate();
      const on = (request: ApiRequest) => {
        const isStruck = request.route === route;
        if (isStruck) void pass();
        return isStruck;
      };
      world.discord.faults.inject({ on, delay: opened });
      return { reached, open };
    },

    /** Lets no commit through until `count` are waiting, so that each was decided on the same records. */
    collide(this: void, count: number) {
      const { pass, open } = gate();
      disk.beforeCommit = () => (--count > 0 ? pass() : open());
    },

    rows: () => world.database.scan({ from: "!", to: "~" }, 100_000),
    duelsOf: async ({ id }: Person) => (await new Store(world.database).get(careers.at(id)))?.tallies.duel,
    /** The requests of one kind since an index of `discord.log`. */
    requests: (route: RouteName, from = 0) =>
      world.discord.log.slice(from).filter((it) => it.route === route),
  });
}

export type Trial = Awaited<ReturnType<typeof startTrial>>;

/** `pass` waits until `open`, and `reached` resolves at the first `pass`. */
export function gate() {
  let [open, reach] = [() => {}, () => {}];
  const opened = new Promise<void>((resolve) => (open = resolve));
  const reached = new Promise<void>((resolve) => (reach = resolve));
  const pass = () => {
    reach();
    return opened;
  };
  return { pass, open, opened, reached };
}

export function remindersIn(room: Room) {
  return room.messages.filter(({ buttons }) => buttons.includes("Take your turn"));
}

/** Every public message but the reminders and result lines, oldest first. */
export function boardsIn(room: Room) {
  return room.messages.filter(
    ({ buttons }) => !buttons.some((label) => ["Take your turn", "See the board"].includes(label)),
  );
}

/** The private notices that hold a phrase, among all that these people see. */
export function noticesTo(people: readonly Person[], phrase: string) {
  return people.flatMap(({ messages }) => messages.filter((it) => it.ephemeral && it.text.includes(phrase)));
}

function unanswered(error: Error) {
  if (!error.message.includes("did not respond")) throw error;
  return false;
}

function hooked(database: Database, disk: Disk): Database {
  return {
    async get(key) {
      await disk.beforeRead?.(key);
      return database.get(key);
    },
    async commit(changes) {
      await disk.beforeCommit?.(changes);
      const isMade = await database.commit(changes);
      if (isMade) await disk.afterCommit?.(changes);
      return isMade;
    },
    scan: (range, limit, offset) => database.scan(range, limit, offset),
    count: (range) => database.count(range),
    close: () => database.close(),
  };
}
