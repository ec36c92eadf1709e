import { ButtonStyle, PermissionFlagsBits as Can } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { holdsPlace } from "../../src/app/games/places.ts";
import { firesAhead } from "../../src/game/match/ahead.ts";
import { below, seededRandom } from "../../src/game/random.ts";
import { THEMES } from "../../src/game/terms.ts";
import { createLogger } from "../../src/host/logger.ts";
import { isPlaceholder } from "../../src/playground/simulator/messages.ts";
import { isPublic, peopleIn, playerAt } from "../../src/game/match/match.ts";
import { onTurn, shotsFired } from "../../src/game/match/turns.ts";
import { formatId } from "../../src/render/ids.ts";
import type { Game } from "../../src/store/records/games.ts";
import { careers, ladder, ratings } from "../../src/store/records/players.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "../support/person.ts";
import { startDuel } from "../support/play.ts";
import { Screen } from "../support/screen.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";
import { Ledger } from "./model/ledger.ts";
import { aimCellsOn, isLeak, SECRET_IN_LOG, shipCellsOn } from "./model/secrecy.ts";
import { anyDeed, anySpan, type Deed, makeTrouble, type Scene } from "./model/steps.ts";

// SEED=n starts from another seed, and MODEL_RUNS=n tries more of them.
const FIRST_SEED = Number(process.env["SEED"] ?? 1);
const SEEDS = Array.from({ length: Number(process.env["MODEL_RUNS"] ?? 5) }, (_, run) => FIRST_SEED + run);
const STEPS = 250;

async function setScene(seed: number) {
  const logs: string[] = [];
  const logger = createLogger("debug", { write: (line) => void logs.push(line) });
  // Every third run defers whatever has to wait for storage.
  const world = await startTrial({ seed, logger, tuning: seed % 3 === 0 ? { deferAfter: 0 } : {} });
  const { ada, ben, cleo, channel, discord } = world;
  const people = [ada, ben, cleo, world.addPerson("Dan")];
  for (const { user } of people) user.installed = true;
  const withoutBot = world.addGuild({ installed: false });
  ben.in(withoutBot).member.permissions &= ~Can.UseExternalApps;
  const rooms = [channel, channel, channel.thread(), seed % 2 === 0 ? withoutBot : world.addDm(...people)];

  const ledger = new Ledger();
  const history: Screen[] = [];
  world.disk.afterCommit = (changes) => ledger.see(changes);
  discord.messages.on("change", (message) => {
    const screen = new Screen(message);
    history.push(screen);
    if (isLeak(screen, ledger))
      ledger.faults.push(`A fleet leaked to ${message.viewer?.displayName ?? "all"}:\n${screen.toString()}`);
  });
  return { world, random: seededRandom(seed), ledger, people, rooms, history, logs };
}

/** One or two interactions at once, a jump of the clock or a restart, and now and then some trouble with it. */
async function step(scene: Scene) {
  const { world, random } = scene;
  const kind = below(random, 100);
  if (kind < 2) {
    const downtime = anySpan(random);
    scene.ledger.startedAt = world.now() + downtime;
    return world.restart(downtime);
  }

  const isTroubled = random() < 0.2;
  if (isTroubled) makeTrouble(scene);
  if (kind < 10) await world.advance(anySpan(random));
  else {
    const deeds = Array.from({ length: kind < 25 ? 2 : 1 }, () => anyDeed(scene));
    await (isTroubled ? actInTrouble(scene, deeds) : act(scene, deeds));
  }
  world.discord.faults.clear();
  delete world.disk.beforeRead;
  delete world.disk.beforeCommit;
}

function placeholdersIn({ rooms }: Scene) {
  return rooms.flatMap(({ channel }) => [...channel.messages.values()].filter(isPlaceholder));
}

async function act(scene: Scene, deeds: Deed[]) {
  const before = new Map(scene.ledger.games);
  expect(await scene.world.attempt(...deeds), "every interaction is answered").toBe(true);
  expect(placeholdersIn(scene), "every deferral is filled in").toEqual([]);
  expectTurnsToBeTold(scene, before);
}

async function actInTrouble(scene: Scene, deeds: Deed[]) {
  const { attempt, requests, discord } = scene.world;
  const from = discord.log.length;
  const isAnswered = await attempt(...deeds);
  const wasCutOff = requests("callback", from).some(({ status }) => status === 0 || status >= 400);
  expect(isAnswered || wasCutOff, "every interaction is answered, unless Discord drops the answer").toBe(
    true,
  );
  for (const placeholder of placeholdersIn(scene)) discord.messages.delete(placeholder);
}

/** Outside blitz, which pings nobody: after a shot, whoever is next has a panel that can fire or a question to answer, or else has had their reminder. */
function expectTurnsToBeTold({ ledger, people, rooms }: Scene, before: ReadonlyMap<string, Game>) {
  for (const duel of ledger.games.values()) {
    if (
      !isPublic(duel.match) ||
      duel.match.terms.pace === "blitz" ||
      duel.match.ending ||
      firesAhead(duel.match) ||
      shotsFired(duel.match) === shotsFired((before.get(duel.id) ?? duel).match)
    )
      continue;
    const seat = onTurn(duel.match)[0]!;
    const room = rooms.find(({ id }) => id === duel.venue.channelId)!;
    const { messages } = people.find(({ id }) => id === playerAt(duel.match, seat)?.id)!.in(room);
    const canFire = messages.some(({ controls }) =>
      controls.some(
        ({ customId, disabled }) => !disabled && customId.includes(`:${duel.id}:${shotsFired(duel.match)}:`),
      ),
    );
    const isAsked = messages.some(({ controls }) =>
      controls.some((it) => it.customId === `bs:surrender:${duel.id}`),
    );
    const isInMore = messages.some(
      ({ text, controls }) =>
        text.includes("**Your turn") && controls.some((it) => it.customId === `bs:back:${duel.id}`),
    );
    expect(
      canFire || isAsked || isInMore || duel.messages.posts.some((it) => it.seats?.includes(seat)),
      "the next player is told",
    ).toBe(true);
  }
}

function expectOneDuelEach({ ledger }: Scene) {
  const seats = [...ledger.games.values()].flatMap((game) => {
    const people = peopleIn(game.match).filter(
      ({ seat }) => !["invited", "gone"].includes(game.match.seats[seat]!.status),
    );
    const players = holdsPlace(game) ? people : [];
    return players.map(({ player: { id } }) => `${id} in ${game.venue.channelId}`);
  });
  expect(seats, "nobody has two live games in a channel").toEqual([...new Set(seats)]);
}

async function expectStatisticsToMatch({ world, ledger, people }: Scene) {
  const store = new Store(world.database);
  for (const { id } of people) {
    const tallies = Object.entries((await store.get(careers.at(id)))?.tallies ?? {})
      .filter(([category]) => !category.includes(":"))
      .map(([mode, { played, won }]) => [mode, { played, won }]);
    expect(Object.fromEntries(tallies), "statistics match results").toEqual(ledger.tallies.get(id) ?? {});
  }
  const [listed, rated] = await Promise.all(
    [ladder, ratings].map((table) => store.list(table.under(), 100, 0)),
  );
  expect(new Set(listed), "the ladder lists each rating once").toEqual(new Set(rated));
}

/** By its players' own hands, or for duels on odd seeds by the clock alone. */
async function expectEveryGameToEnd({ world, ledger, people, rooms }: Scene, byClock: boolean) {
  const open = () => [...ledger.games.values()].filter(({ match }) => !match.ending);
  await world.advance(0);
  // A blitz game takes a tick for each deadline that is missed.
  if (byClock) for (const span of [...Array(8).fill(MINUTE), 7 * DAY]) await world.advance(span);
  expect(
    open().filter(({ match }) => byClock && isPublic(match)),
    "the clock ends every duel",
  ).toEqual([]);

  for (const { id: game, match, venue } of open()) {
    for (const { seat, player } of peopleIn(match)) {
      if (ledger.endings.has(game) || match.seats[seat]?.status === "gone") continue;
      const person = people
        .find(({ id }) => id === player.id)!
        .in(rooms.find(({ id }) => id === venue.channelId)!);
      // A typed command goes to the game whose panel was used last.
      await person.forge(formatId("back", { game }), await person.run("help"));
      const question = await person.run("resign");
      const yes = question.controls.find(({ style }) => style === ButtonStyle.Danger)?.label ?? "Leave";
      await person.click(yes, question);
    }
  }
  expect(open(), "every game can still end").toEqual([]);
}

test.each(SEEDS)("random people, clocks and faults break no invariant (seed %i)", async (seed) => {
  const scene = await setScene(seed);
  const { world, ledger, history, logs } = scene;
  for (let count = 0; count < STEPS; count++) {
    await step(scene);
    expect(ledger.faults).toEqual([]);
    expectOneDuelEach(scene);
  }

  await expectEveryGameToEnd(scene, seed % 2 === 1);
  await expectStatisticsToMatch(scene);
  await world.advance(31 * DAY);
  expect(
    (await world.rows()).filter(({ key }) => /^(game|place|appearance|alarm|attempt|score|live):/.test(key)),
  ).toEqual([]);

  expect(ledger.faults).toEqual([]);
  expect(logs.filter((line) => SECRET_IN_LOG.test(line) || line.includes(world.discord.token))).toEqual([]);
  expect(
    logs.filter(
      (line) => /"type":"(Type|Range|Record|Reference)?Error"/.test(line) && !line.includes("ECONNRESET"),
    ),
  ).toEqual([]);
  // The run proves something only if fleets were drawn and games were counted.
  expect(history.filter((screen) => shipCellsOn(screen).length > 0).length).toBeGreaterThan(20);
  expect([...ledger.endings.values()].some(({ counted }) => counted)).toBe(true);
});

const WAYS_OUT: Record<string, (scene: Scene, loser: Person) => Promise<unknown>> = {
  resigning: async (_, loser) => loser.click("Yes, resign", await loser.run("resign")),
  "being forgotten": async (_, loser) => loser.click("Erase everything", await loser.run("forget")),
  async "walking off"({ world }) {
    for (const span of [...Array(8).fill(MINUTE), HOUR]) await world.advance(span);
  },
};

test.each(Object.keys(WAYS_OUT))("%s never saves a player who has been hit from their loss", async (way) => {
  const scene = await setScene(1);
  const { world, ledger } = scene;
  for (const terms of [{}, { "extra-shot": true }, { salvo: true }])
    for (const pace of ["live", "blitz"]) {
      const [ahead, behind] = await startDuel(world.ada, world.ben, { ...terms, pace });
      await ahead.run("fire", { cell: "A1" });
      await WAYS_OUT[way]!(scene, behind);
      await world.advance(MINUTE);
    }
  expect(ledger.faults).toEqual([]);
  expect([...ledger.endings.values()].map(({ counted }) => counted)).toEqual(Array(6).fill(true));
});

test.each(THEMES)("the model would notice a panel in %s shown to the wrong eyes", async (theme) => {
  const { world, ledger } = await setScene(1);
  const { ada, ben } = world;
  await ada.run("settings", { theme });
  await ada.run("challenge", { opponent: ben });
  await ben.click("Accept");

  const shownTo = (viewer: typeof ada.user | undefined) => new Screen({ ...ada.screen.message, viewer });
  expect([ada.user, ben.user, undefined].map((viewer) => isLeak(shownTo(viewer), ledger))).toEqual([
    false,
    true,
    true,
  ]);
});

test.each(THEMES)("the model would notice a lined-up shot in %s shown to the wrong eyes", async (theme) => {
  const { world } = await setScene(1);
  const [, waiting] = await startDuel(world.ada, world.ben);
  await waiting.run("settings", { theme });
  expect(new Set(aimCellsOn(await waiting.run("fire", { cell: "d4" })))).toEqual(new Set([33]));
});
