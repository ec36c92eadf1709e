import { describe, expect, test } from "vitest";
import { onTurn } from "../../src/game/match/turns.ts";
import {
  FLEET,
  FLEET_CELLS,
  hasTurn,
  panelOf,
  refresh,
  startDuel,
  storedGame,
  tap,
  WATER,
} from "../support/play.ts";
import { upgradeFrom } from "../support/released.ts";
import { boardsIn, remindersIn, startTrial } from "../support/trials.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

const typed = (person, cell) => person.run("fire", { cell });
const getReady = async (person) => person.click("Ready", await person.run("place", { ships: FLEET }));
const paceOf = async (world, person) => (await storedGame(world, person, "duel"))?.match.terms.pace;

/** Sinks `FLEET` after some misses, ten seconds a shot. Gives the panel after each. */
async function attack(world, person, misses, fire = tap) {
  const panels = [];
  for (const cell of [...WATER.slice(0, misses), ...FLEET_CELLS]) {
    await world.advance(10_000);
    panels.push(await fire(person, cell));
    if (panelOf(person).buttons.includes("Rematch")) break;
  }
  return panels;
}

/** Ada challenges and leaves. That evening Ben accepts, and gets ready. */
async function acceptedLate(where = "a server", options = {}) {
  const world = await startTrial();
  const room = where === "a DM" ? world.addDm(world.ada, world.ben) : world.channel;
  for (const { user } of [world.ada, world.ben]) user.installed = true;
  const [ada, ben] = [world.ada.in(room), world.ben.in(room)];
  await ada.run("challenge", { opponent: ben, ...options });
  expect((await ada.run("place", { ships: FLEET })).text).toContain("your fleet will stay as it is");
  await world.advance(9 * HOUR);
  await world.restart();
  await ben.click("Accept");
  await getReady(ben);
  return { ...world, world, room, ada, ben };
}

describe.each(["a server", "a DM"])("in %s", (where) => {
  test.each([
    { fire: tap, by: "buttons", options: {} },
    { fire: typed, by: "typing", options: {} },
    { fire: tap, by: "buttons", options: { "extra-shot": true, pace: "slow" } },
  ])("a whole duel takes three sittings by $by, with $options", async ({ fire, options }) => {
    const { world, room, ada, ben, advance, restart, duelsOf } = await acceptedLate(where, options);
    const evening = await attack(world, ben, 7, fire);
    expect(evening[7].text).toContain("HIT!");
    expect(evening.at(-1).text).toMatch(/Ada can still win.*Ada fires back by <t:.*All sunk in 19 shots/s);
    expect(room.pings).toEqual(["Ben", "Ada"]);
    expect(boardsIn(room)[0].text).not.toMatch(/sank|HIT/);

    await advance(12 * HOUR);
    await restart();
    await ada.click("Take your turn");
    const morning = await attack(world, ada, 5, fire);
    expect(morning.at(-2).text).not.toMatch(/win|19 shots/);
    expect(morning.at(-1).text).toMatch(/VICTORY.*Ben needed \d+ more shots/s);
    await advance(DAY);

    expect(room.pings).toEqual(["Ben", "Ada", "Ben"]);
    expect(ben.notifications.at(-1)).toContain("Ada sank Ben's fleet");
    expect(await duelsOf(ada)).toMatchObject({ played: 1, won: 1, shots: 17 });
    expect((await duelsOf(ben)).shots).toBeLessThan(19);
    expect(panelOf(ada).text.includes("Rating")).toBe(where === "a server");
    expect((await ada.click("Review", panelOf(ada))).text).toContain("Skill");
  });
});

test("a player who need not wait is never told that the other fires first", async () => {
  const { ada, ben } = await acceptedLate();
  const openings = [await ada.run("show"), await ben.run("show")].map(({ text }) => text).join("\n");
  expect(openings).toContain("Fire away!");
  expect(openings).not.toContain("fires first");
});

test("whoever plays second sees the other's shots land, and can lose to them", async () => {
  const { world, ada, ben } = await acceptedLate();
  await attack(world, ben, 0);
  await ada.click("Take your turn");
  const panels = await attack(world, ada, 3);
  expect(panels.some(({ text }) => text.includes("Ben sank your CARRIER"))).toBe(true);
  expect(panels.at(-1).text).toMatch(/Defeat.*You needed [34] more hits/s);
});

test("in a DM, one who types a long sitting is given a button to ping the other", async () => {
  const { world, room, ben, advance } = await acceptedLate("a DM");
  for (const cell of ["H8", "H7"]) {
    await advance(8 * MINUTE);
    await typed(ben, cell);
  }
  await attack(world, ben, 0, typed);
  expect(room.pings).toEqual(["Ben"]);
  await ben.click("Ping my opponent");
  await advance(HOUR);
  expect(room.pings).toEqual(["Ben", "Ada"]);
});

test("a player who breaks off calls the other ten minutes later, and loses if they never come back", async () => {
  const { world, room, ada, ben, advance, duelsOf } = await acceptedLate();
  for (const cell of WATER.slice(0, 4)) await tap(ben, cell);
  await advance(10 * MINUTE - 1);
  expect(room.pings).toEqual(["Ben"]);
  await advance(1);
  await ada.click("Take your turn");
  await attack(world, ada, 0);
  expect(room.pings).toEqual(["Ben", "Ada", "Ben"]);
  expect((await typed(ada, "H8")).text).toContain("sunk the whole fleet already");

  await advance(48 * HOUR);
  await ada.click("Claim win", await refresh(ada));
  expect(await duelsOf(ben)).toMatchObject({ played: 1, won: 0 });
});

test("a shot that has been answered cannot be taken back or fired again", async () => {
  const { world, ben } = await acceptedLate();
  for (const cell of ["H8", "H7"]) await tap(ben, cell);
  const { id } = await storedGame(world, ben, "duel");
  expect((await ben.forge(`bs:cancelShot:${id}:0`, panelOf(ben))).text).toContain("out of date");
  expect((await typed(ben, "H7")).text).toContain("already fired at H7");
});

describe("a challenge with no pace", () => {
  test.each([
    [10 * MINUTE, "live"],
    [10 * MINUTE + 1, "slow"],
  ])("accepted %i ms after its challenger's last tap is %s", async (wait, pace) => {
    const world = await startTrial();
    const { ada, ben, advance } = world;
    const card = await ada.run("challenge", { opponent: ben });
    expect(card.text).toMatch(/This duel is rated.*5 minutes a turn.*48 hours/s);
    await advance(8 * MINUTE);
    await ada.click("Refresh");
    await advance(wait);
    await ben.click("Accept");
    expect(await paceOf(world, ada)).toBe(pace);
    expect(card.current.text).toContain(pace === "slow" ? "Ada is ready" : "Ada is placing");
  });

  test("stays open for three days, and can then be returned", async () => {
    const { ada, ben, channel, advance } = await startTrial();
    const card = await ada.run("challenge", { opponent: ben, rules: "classic" });
    await advance(3 * DAY - 1);
    expect(card.current.buttons).toContain("Accept");
    await advance(1);
    await ben.click("Challenge back");
    expect(channel.messages[1].text).toMatch(/Ben challenges Ada.*Classic/s);
  });

  test("is slow if either player is in a live duel here, where a chosen pace must wait", async () => {
    const world = await startTrial();
    const { ada, ben, cleo, addPerson } = world;
    const dan = addPerson("Dan");
    const live = await ada.run("challenge", { opponent: dan, pace: "live" });
    const open = await ada.run("challenge", { opponent: cleo });
    await startDuel(ada, ben);
    expect((await dan.click("Accept", live)).text).toContain("in another game here");
    await cleo.click("Accept", open);
    expect(await paceOf(world, cleo)).toBe("slow");
  });
});

test("Play on makes a live duel slow, and answers the shot that was lined up", async () => {
  const world = await startTrial();
  const [late, waiting] = await startDuel(world.ada, world.ben);
  await tap(waiting, "A1");
  await world.advance(5 * MINUTE);
  const offer = panelOf(waiting);
  expect((await late.click("Play on", boardsIn(world.channel)[0])).text).toContain("only when your opponent");
  expect((await waiting.click("Play on", offer)).text).toContain("HIT! You strike at A1");
  await waiting.replay("Play on", offer);
  await world.advance(DAY);
  expect(remindersIn(world.channel)).toHaveLength(1);
  await late.click("Take your turn");
  expect(hasTurn(late)).toBe(true);
  expect(await paceOf(world, late)).toBe("slow");
});

describe("several duels", () => {
  async function twoDuels() {
    const world = await startTrial();
    const { ada, ben, cleo } = world;
    for (const rival of [ben, cleo]) await startDuel(ada, rival, { pace: "slow" });
    const open = async (person, name) => {
      const list = await person.run("games");
      const index = list.texts
        .filter((text) => text.includes("Against"))
        .findIndex((text) => text.includes(name));
      return person.forge(list.controls[index].customId, list);
    };
    return { ...world, world, open };
  }

  test("hold no place in the channel, and a second challenge withdraws no other", async () => {
    const { ada, addPerson } = await twoDuels();
    const [dan, eve] = [addPerson("Dan"), addPerson("Eve")];
    const waiting = await ada.run("challenge", { opponent: dan });
    await startDuel(ada, eve);
    expect(waiting.current.buttons).toContain("Accept");
    expect((await ada.run("games")).texts.filter((text) => text.includes("Against"))).toHaveLength(4);
  });

  test("take typed shots where the last panel was, in any channel, and name the opponent", async () => {
    const { ada, open, addChannel, advance, rows } = await twoDuels();
    expect((await typed(ada, "H8")).text).toContain("Cleo");
    await open(ada, "Ben");
    expect((await typed(ada, "H8")).text).toMatch(/You miss at H8.*Ben/s);

    const elsewhere = ada.in(addChannel());
    expect((await typed(elsewhere, "H7")).text).toContain("no game in this channel");
    await open(elsewhere, "Cleo");
    expect((await typed(elsewhere, "H7")).text).toMatch(/You miss at H7.*Cleo/s);
    for (const span of [8 * DAY, 31 * DAY]) await advance(span);
    expect((await rows()).filter(({ key }) => key.startsWith("place:"))).toEqual([]);
  });

  test("take no shot that was meant for one that has just ended", async () => {
    const { world, ada, cleo, addPerson } = await twoDuels();
    const dan = addPerson("Dan");
    await startDuel(ada, dan, { pace: "slow" });
    await dan.click("Yes, resign", await dan.run("resign"));
    expect((await typed(ada, "A1")).text).toContain("several games here");
    await cleo.click("Yes, resign", await cleo.run("resign"));
    expect((await typed(ada, "A1")).text).toContain("that shot was not fired");
    expect((await storedGame(world, world.ben, "duel")).match.seats[0].aim).toBeUndefined();
    expect((await typed(ada, "A1")).text).toContain("HIT!");
  });

  test("are one with each opponent, and a moderator must say which to end", async () => {
    const { ada, ben, cleo, addPerson, addChannel } = await twoDuels();
    expect((await ben.in(addChannel()).run("challenge", { opponent: ada })).text).toContain(
      "already have a slow duel",
    );
    const mod = addPerson("Mod");
    mod.member.permissions = cleo.member.permissions;
    expect((await mod.run("end", { player: ada })).text).toContain("Name the `opponent`");
    await mod.run("end", { player: ada, opponent: ben });
    expect(boardsIn(ada.room).map(({ text }) => text.includes("ended this duel"))).toEqual([true, false]);
  });

  test("are ten at most, as are unanswered challenges", async () => {
    const { ada, addPerson, advance } = await startTrial();
    const friends = Array.from({ length: 11 }, (_, index) => addPerson(`Friend ${index}`));
    const cards = [];
    for (const opponent of friends) {
      await advance(15_000);
      cards.push(await ada.run("challenge", { opponent, pace: "slow" }));
    }
    expect(cards.pop().text).toContain("10 unanswered challenges");
    for (const [index, card] of cards.entries()) await friends[index].click("Accept", card);
    expect((await friends[10].run("challenge", { opponent: ada })).text).toContain(
      "opponent has 10 slow duels",
    );
  });
});

test("`games` opens a challenge for its invitee", async () => {
  const { ada, ben, addChannel } = await startTrial();
  await ada.run("challenge", { opponent: ben });
  const elsewhere = ben.in(addChannel());
  const invitation = await elsewhere.click("Open", await elsewhere.run("games"));
  expect((await elsewhere.click("Accept", invitation)).buttons).toContain("Ready");
});

test("a slow salvo duel stays turn by turn, and its challenge says that the first salvo is short", async () => {
  const { ada, ben, channel } = await startTrial();
  const card = await ada.run("challenge", { opponent: ben, pace: "slow", salvo: true });
  expect(card.text).toContain("first salvo is half");
  await ben.click("Accept");
  for (const person of [ada, ben]) await getReady(person);
  const waiting = hasTurn(ada) ? ben : ada;
  expect((await typed(waiting, "A1 B1 C1")).text).toContain("lined up");
  expect(boardsIn(channel)[0].text).not.toContain("A1");
});

test("a slow duel of format 2 carries on, and its lined-up shot is answered", async () => {
  const { world, person } = await upgradeFrom(2);
  const [finn, gia] = [person("Finn"), person("Gia")];
  const { id, match } = await storedGame(world, finn, "duel");
  const waiting = 1 - onTurn(match)[0];
  const before = await world.database.get(`game:${id}`);
  const old = JSON.parse(before);
  expect([old.format, match.terms.pace]).toEqual([2, "slow"]);
  old.record.match.seats[waiting].aim = { cells: [20], isSent: true };
  await world.database.commit([{ key: `game:${id}`, before, after: JSON.stringify(old) }]);

  const [ahead, behind] = waiting === 0 ? [finn, gia] : [gia, finn];
  expect((await ahead.run("show")).text).toContain("You strike at A3");
  await typed(ahead, "B3");
  expect((await typed(behind, "G7")).text).toContain(`${ahead.name} strikes at A3`);
});

describe("a duel that is opened from another server", () => {
  async function challengedAtHome() {
    const world = await startTrial();
    const away = world.ben.in(world.addGuild());
    away.member.nick = "Alias";
    await world.ada.run("challenge", { opponent: world.ben, pace: "slow" });
    await away.click("Accept", await away.click("Open", await away.run("games")));
    return { ...world, away };
  }

  test("does not take the nickname that its player has there", async () => {
    const { channel, ada } = await challengedAtHome();
    expect(boardsIn(channel)[0].text).toContain("Ben");
    expect(boardsIn(channel)[0].text + panelOf(ada).text).not.toContain("Alias");
  });

  test("posts no rematch where the opponent would never see it", async () => {
    const { channel, away } = await challengedAtHome();
    const ending = await away.click("Yes, resign", await away.run("resign"));
    expect((await away.click("Rematch", ending)).text).toContain(`<#${channel.id}>`);
    expect(away.room.messages).toEqual([]);
  });
});

test("a duel that counts before any shot has landed offers no replay", async () => {
  const world = await startTrial();
  const { ada, ben } = world;
  await startDuel(ada, ben, { pace: "slow" });
  const { first } = (await storedGame(world, ada, "duel")).match;
  await typed(first === 0 ? ben : ada, FLEET_CELLS[0]);
  await ada.click("Yes, resign", await ada.run("resign"));

  const logbook = await ben.click("Finished", await ben.run("games"));
  expect(logbook.text).toContain("Won");
  expect(logbook.buttons).toEqual(["Rematch", "Playing", "Finished"]);
});

describe("a challenger who leaves without pressing Ready", () => {
  test("keeps nobody waiting in a slow duel that was accepted at once", async () => {
    const { ada, ben, channel, advance } = await startTrial();
    await ada.run("challenge", { opponent: ben, pace: "slow" });
    await ada.run("place", { ships: FLEET });
    await advance(3 * MINUTE);
    await ben.click("Accept");
    expect((await getReady(ben)).text).toContain("you can fire in 10 minutes at most");
    await advance(10 * MINUTE);
    expect((await tap(ben, "A1")).text).toContain("HIT");
    expect(channel.pings).toEqual(["Ben"]);
  });

  test("was told to stay if it is accepted at once, and Play on lets the other attack", async () => {
    const { ada, ben, advance } = await startTrial();
    await ada.run("challenge", { opponent: ben });
    expect((await ada.run("place", { ships: FLEET })).text).toContain("If nobody accepts in 10 minutes");
    await ben.click("Accept");
    await getReady(ben);
    await advance(MINUTE);
    await advance(5 * MINUTE);
    await ben.click("Play on", panelOf(ben));
    expect((await tap(ben, "A1")).text).toContain("HIT");
  });
});

test("a typed shot lands nowhere once a live duel has called its player away from another game", async () => {
  const world = await startTrial();
  const [first] = await startDuel(world.ada, world.ben);
  await first.run("hunt");
  expect((await typed(first, "A1")).text).toContain("69 missiles left");
  await world.advance(MINUTE);

  expect((await typed(first, "B1")).text).toMatch(/waiting for you too.*Your turn/s);
  expect((await storedGame(world, first, "private")).match.log).toHaveLength(1);
  expect((await typed(first, "B1")).text).toContain("HIT");
});

test("whoever has finished is told that the other can win only while they can", async () => {
  const { world, ada, ben } = await acceptedLate();
  await attack(world, ben, 3);
  await ada.click("Take your turn");
  await tap(ada, WATER[0]);
  expect((await ben.run("show")).text).toContain("Ada can still win");
  for (const cell of WATER.slice(1, 4)) await tap(ada, cell);
  expect(panelOf(ben).text).toContain("Ada can't catch up");
  expect(panelOf(ada).text).not.toContain("catch up");
});

test("`games` tells a player who can fire on, or claim the win", async () => {
  const { world, ben } = await acceptedLate();
  for (const cell of FLEET_CELLS.slice(0, 2)) await typed(ben, cell);
  expect((await ben.run("games")).text).toContain("You can keep firing");
  for (const cell of FLEET_CELLS.slice(2)) await typed(ben, cell);
  expect((await ben.run("games")).text).toContain("Waiting for them");
  await world.advance(3 * DAY);
  expect((await ben.run("games")).text).toContain("You can claim the win");
});

test("a duel that is given up before any shot has landed shows the new ratings", async () => {
  const world = await startTrial();
  await startDuel(world.ada, world.ben, { pace: "slow" });
  const { match } = await storedGame(world, world.ada, "duel");
  const [opener, other] = match.first === 0 ? [world.ada, world.ben] : [world.ben, world.ada];
  await typed(other, FLEET_CELLS[0]);
  const ending = await opener.click("Yes, resign", await opener.run("resign"));
  expect(ending.text.match(/rating/gi)).toHaveLength(2);
});

test("a double tap on Challenge back posts one challenge", async () => {
  const { ada, ben, channel, advance } = await startTrial();
  const card = await ada.run("challenge", { opponent: ben, pace: "live" });
  await advance(HOUR);
  const expired = card.current;
  await ben.click("Challenge back", expired);
  expect((await ben.click("Challenge back", expired)).buttons).toContain("Ready");
  expect(channel.messages.map(({ buttons }) => buttons[0])).toEqual(["Challenge back", "Accept"]);
});

test("two opponents of one name are told apart on each panel, and in each reminder", async () => {
  const { ada, addPerson, channel, advance } = await startTrial();
  const sams = ["samlee", "samkim"].map((username) => addPerson("Sam", { username }));
  for (const sam of sams) await startDuel(ada, sam, { pace: "slow" });
  expect((await typed(ada, "H8")).text).toContain("samkim");
  for (const sam of sams) for (const cell of FLEET_CELLS) await typed(sam, cell);
  await advance(11 * MINUTE);

  expect(panelOf(ada).text).toContain("samkim");
  expect(remindersIn(channel).map(({ text }) => /sam(lee|kim)/.exec(text)?.[0])).toEqual([
    "samlee",
    "samkim",
  ]);
});

test("Play on says why a pair cannot have a second slow duel", async () => {
  const { ada, ben, advance } = await startTrial();
  await startDuel(ada, ben, { pace: "slow" });
  const [, waiting] = await startDuel(ada, ben, { pace: "live" });
  for (const minutes of [1, 5]) await advance(minutes * MINUTE);
  expect((await waiting.click("Play on", panelOf(waiting))).text).toContain("so this one stays live");
});
