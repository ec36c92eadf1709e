import { expect, test } from "vitest";
import { ACCENTS } from "../../src/render/parts.ts";
import {
  FLEET_CELLS,
  hasTurn,
  panelOf,
  playDuel,
  refresh,
  startDuel,
  storedGame,
  tap,
  WATER,
} from "../support/play.ts";
import { startWorld } from "../support/world.ts";

test("four actions lead from the command to the first shot", async () => {
  const { ada, ben, cleo, channel } = await startWorld();

  const board = await ada.run("challenge", { opponent: ben });
  expect(board.buttons).toEqual(["Accept", "Decline", "Cancel"]);
  await ben.click("Accept");
  await ada.click("Ready");
  await ben.click("Ready");

  const [first] = [ada, ben].filter(hasTurn);
  expect([ada, ben].filter(hasTurn)).toHaveLength(1);
  expect(board.current?.text).toContain(`${first?.name}'s turn`);
  expect(channel.pings).toEqual(["Ben"]);
  expect(cleo.messages.map(({ id }) => id)).toEqual([board.id]);
});

test("a whole duel is announced shot by shot, on one board and one panel each, and counted", async () => {
  const { ada, ben, channel } = await startWorld();
  const [first, second] = await startDuel(ada, ben);
  const board = () => channel.messages[0]!;

  const hit = await tap(first, "A3");
  expect(hit.text).toContain("HIT! You strike at A3");
  expect(panelOf(second).text).toContain(`HIT! ${first.name} strikes at A3`);
  expect(hit.text).toContain(`Waiting for ${second.name}`);
  expect([hit.accent, panelOf(second).accent, board().accent]).toEqual(Array(3).fill(ACCENTS.hit));

  expect((await tap(second, "H8")).text).toContain("You miss at H8");
  expect(panelOf(first).text).toContain(`${second.name} misses at H8`);
  expect(panelOf(first).buttons.slice(0, 5)).toEqual(["More", "A2", "B3", "A4", "A"]);
  await tap(first, "B3");
  await tap(second, "G8");
  expect(panelOf(first).buttons[1]).toBe("C3");

  expect((await tap(first, "C3")).text).toContain(`You sank ${second.name}'s SUBMARINE at C3!`);
  expect(panelOf(second).text).toContain(`${first.name} sank your SUBMARINE at C3!`);
  expect(board().text).toContain(`${first.name} sank ${second.name}'s SUBMARINE at C3!`);

  for (const [index, cell] of FLEET_CELLS.slice(0, 9).entries()) {
    await tap(second, WATER[8 + index]!);
    await tap(first, cell);
  }
  expect(panelOf(first).text).toContain("VICTORY!");
  expect(panelOf(first).pictures[0]!.alt).toContain("12 shots · 100% accuracy");
  expect(panelOf(second).text).toContain("1 played · 0 won · 1 lost");
  expect(board().text).toContain(`${first.name} wins!`);
  expect(channel.messages).toHaveLength(1);
  expect(channel.pings).toEqual(["Ben"]);
  expect((await first.run("stats")).text).toMatch(/Duels\W+1 played · 1 won · 0 lost/);
});

test("a duel shot costs four calls to Discord, and three beside a live hit", async () => {
  const { ada, ben, discord } = await startWorld();
  const [first, second] = await startDuel(ada, ben);
  const cost = async (shot: Promise<unknown>, from = discord.log.length) =>
    shot.then(() => discord.log.length - from);

  expect(await cost(tap(first, "A1"))).toBe(4);
  expect(await cost(tap(second, "H8"))).toBe(4);
  expect(await cost(tap(first, "B1"))).toBe(3);
});

test("with extra-shot a hit fires again, and a miss does not", async () => {
  const { ada, ben } = await startWorld();
  const [first, second] = await startDuel(ada, ben, { "extra-shot": true });

  await tap(first, "A1");
  expect(hasTurn(first)).toBe(true);
  await tap(first, "H8");
  expect([hasTurn(first), hasTurn(second)]).toEqual([false, true]);
});

test("a button that the bot no longer draws leads back to the game", async () => {
  const world = await startWorld();
  const { ada, ben, cleo } = world;
  const [first] = await startDuel(ada, ben);
  const { id } = (await storedGame(world, ada, "duel"))!;

  for (const [old, way] of [
    [`bs:replace:${id}:solo.easy.classic.true`, `bs:look:${id}`],
    ["bs:start:solo.easy.classic.false", "bs:show"],
    ["bs:retired:nosuchgame", "bs:show"],
  ] as const) {
    const answer = await first.forge(old, panelOf(first));
    expect(answer.controls).toMatchObject([{ customId: way }]);
    expect((await first.click("Back to my game", answer)).text).toContain("Your turn");
  }
  const stranger = await cleo.forge(`bs:retired:${id}`, panelOf(first));
  expect(stranger.controls).toMatchObject([{ customId: "bs:show" }]);
});

test("double taps, bystanders and unknown ids are answered, and change nothing", async () => {
  const world = await startWorld();
  const { ada, ben, cleo } = world;
  const [first, second] = await startDuel(ada, ben);
  const aimed = await first.click("A", panelOf(first));
  await first.click("1", aimed);
  const before = await storedGame(world, ada, "duel");

  expect((await first.replay("2", aimed)).text).toMatch(/HIT!.*out of date/s);
  expect((await cleo.click("My fleet")).text).toContain("You are not playing");
  const secondAims = await second.click("B", panelOf(second));
  expect((await cleo.replay("1", secondAims)).text).toContain("You are not playing");
  for (const id of ["nonsense", "bs:fire:x", `bs:fire:${before?.id}:1:100`, "bs:constructor"]) {
    expect((await second.forge(id, secondAims)).text).toContain("That button is out of date");
  }
  expect((await second.forge(`bs:fire:${before?.id}:1:99`, secondAims)).text).toContain("outside the grid");
  expect((await second.forge("bs:look:nosuchgame", secondAims)).text).toContain("no longer stored");

  expect(await storedGame(world, ada, "duel")).toEqual(before);
});

test("a stale Ready confirms nothing", async () => {
  const { ada, ben } = await startWorld();
  await ada.run("challenge", { opponent: ben });
  const dealt = ada.screen;
  const shuffled = await ada.click("Shuffle");
  expect(shuffled.text).not.toBe(dealt.text);

  const answer = await ada.replay("Ready", dealt);
  expect(answer.text).toContain("out of date");
  expect(answer.buttons).toContain("Ready");
});

test("the buttons already posted carry on after a restart in every phase", async () => {
  const { ada, ben, channel, restart } = await startWorld();
  await ada.run("challenge", { opponent: ben });
  await restart();
  await ben.click("Accept");
  await restart();
  await ada.click("Ready");
  await restart();
  await ben.click("Ready");
  await restart();
  await refresh(ada);
  const first = hasTurn(ada) ? ada : ben;
  const aimed = await first.click("C", panelOf(first));
  await restart();

  expect((await first.click("4", aimed)).text).toContain("at C4");
  expect(channel.messages[0]?.text).toContain("at C4");
});

test("an open challenge goes to the first to accept, and only its owner can cancel it", async () => {
  const { ada, ben, cleo, channel } = await startWorld();
  const board = await ada.run("challenge");
  expect(board.buttons).toEqual(["Accept", "Cancel"]);
  expect((await ada.click("Accept", board)).text).toContain("your own challenge");
  expect((await ben.click("Cancel", board)).text).toContain("Only the challenger");

  await cleo.click("Accept", board);
  expect(board.current?.text).toContain("Ada vs Cleo");
  expect((await ben.replay("Accept", board)).text).toContain("already been accepted");
  expect(channel.pings).toEqual([]);
});

test("a challenge can be declined, cancelled or replaced by a newer one", async () => {
  const { ada, ben, cleo } = await startWorld();
  const declined = await ada.run("challenge", { opponent: ben });
  expect((await cleo.click("Decline", declined)).text).toContain("Only the player who was challenged");
  expect((await cleo.click("Accept", declined)).text).toContain("Only the player who was challenged");
  await ben.click("Decline", declined);
  expect(declined.current?.text).toContain("Ben declined");
  expect(ada.screen.text).toContain("Ben declined");

  const older = await ada.run("challenge", { opponent: cleo });
  const newer = await ada.run("challenge", { opponent: cleo });
  expect(older.current?.text).toContain("withdrawn");
  await ada.click("Cancel", await ada.click("Cancel", ada.screen));
  expect(newer.current?.text).toContain("Ada cancelled");
  expect(newer.current?.buttons).toEqual([]);
});

test("challenging oneself, another bot or from the bot's DM says what to do instead", async () => {
  const { ada, ben, botUser, addPerson, addDm, channel } = await startWorld();
  expect((await ada.run("challenge", { opponent: ada })).text).toMatch(/cannot challenge yourself.*solo/);
  expect((await ada.run("challenge", { opponent: addPerson("Robot", { bot: true }) })).text).toMatch(
    /bots cannot play.*solo/,
  );
  expect((await ada.in(addDm(ada)).run("challenge", { opponent: ben })).text).toMatch(
    /Nobody else can see.*solo/,
  );
  expect((await ada.run("challenge", { opponent: botUser, rules: "classic" })).text).toMatch(
    /Classic.*normal level/,
  );
  expect(channel.messages).toEqual([]);
});

test("a player has one live duel in a channel, and others in other channels", async () => {
  const { ada, ben, cleo, addChannel } = await startWorld();
  await startDuel(ada, ben);
  expect((await ada.run("challenge", { opponent: cleo, pace: "live" })).text).toContain(
    "already have this duel",
  );
  const offer = await cleo.run("challenge", { opponent: ben, pace: "live" });
  expect((await ben.click("Accept", offer)).text).toContain("already have this duel");
  expect(offer.current?.buttons).toContain("Accept");

  const elsewhere = addChannel();
  const [first] = await startDuel(ada.in(elsewhere), cleo.in(elsewhere));
  expect((await tap(first, "A1")).text).toContain("HIT!");
});

test("resigning asks first, and counts once a ship is hit or both have fired", async () => {
  const { ada, ben } = await startWorld();
  const [early, late] = await startDuel(ada, ben);
  await tap(early, "H8");
  expect((await early.run("resign")).text).toContain("once a ship is hit, or you have both fired");
  expect((await late.run("resign")).text).toContain("too early to count");
  expect((await ada.click("Keep playing")).text).toContain("Enemy waters");
  await ada.run("resign");
  expect((await ada.click("Yes, resign")).text).toContain("not counted");
  expect((await ben.run("stats")).text).toContain("no games yet");

  for (const person of await startDuel(ada, ben)) await tap(person, "H8");
  await ada.click("Yes, resign", await ada.run("resign"));
  expect(panelOf(ben).text).toMatch(/VICTORY!.*Ada resigned.*1 played · 1 won/s);
});

test("a rematch is a new challenge, which the other's Rematch accepts, and it swaps the first mover", async () => {
  const { ada, ben, channel } = await startWorld();
  const [first, second] = await startDuel(ada, ben, { pace: "slow" });
  await playDuel(first, second);
  const ending = panelOf(first);

  await second.click("Rematch", panelOf(second));
  expect(channel.messages[1]?.text).toMatch(
    new RegExp(`${second.name} challenges ${first.name}.*whenever it suits you`, "s"),
  );
  await first.click("Rematch", ending);
  for (const person of [first, second]) await person.click("Ready");

  expect([hasTurn(first), hasTurn(second)]).toEqual([false, true]);
  expect(channel.messages).toHaveLength(2);
});

test("a second press of Rematch shows the panel of the challenge that the first made", async () => {
  const { ada, ben, channel } = await startWorld();
  await startDuel(ada, ben);
  const ending = await ada.click("Yes, resign", await ada.run("resign"));
  await ada.click("Rematch", ending);

  expect((await ada.click("Rematch", ending)).buttons).toContain("Ready");
  expect(channel.messages).toHaveLength(2);
});

test("show moves the panel to the bottom, and the duel refreshes that one", async () => {
  const { ada, ben, cleo } = await startWorld();
  const [first, second] = await startDuel(ada, ben);
  const fresh = await second.run("show");
  await tap(first, "D4");

  expect(fresh.current?.text).toContain(`Your turn, ${second.name}`);
  expect((await cleo.run("show")).text).toContain("no game in this channel");
});

test("two different hidden fleets give the channel and the opponent identical screens", async () => {
  async function seenByOthers(ships: string) {
    const { ada, ben, discord } = await startWorld();
    await ada.run("challenge", { opponent: ben });
    await ben.click("Accept");
    await ada.click("Ready", await ada.run("place", { ships }));
    await ben.click("Ready", await ben.run("place", { ships: "ha1 ha2 ha3" }));
    const shots = { Ada: ["A1", "B1", "H8", "G8", "F8"], Ben: ["A1", "B1", "C1", "D4", "H8"] };
    for (let turn = 0; turn < 10; turn++) {
      const person = hasTurn(ada) ? ada : ben;
      await tap(person, shots[person === ada ? "Ada" : "Ben"].shift()!);
    }
    await ben.suggest("fire", { cell: "" });
    const sent = discord.log.filter(({ message }) => message?.viewer !== ada.user && message);
    expect(sent.length).toBeGreaterThan(20);
    return sent
      .map(({ message }) => JSON.stringify(message?.components).replaceAll(/\d{10,}/g, ""))
      .toSorted();
  }

  expect(await seenByOthers("va3 hb7 ha1")).toEqual(await seenByOthers("vg2 hb6 ha1"));
});

test("show offers every challenge that still waits, and resign on one's own asks to cancel it", async () => {
  const { ada, ben, cleo } = await startWorld();
  const board = await ada.run("challenge", { opponent: ben });
  expect((await ada.click("Decline", board)).text).toContain("your own challenge");
  await cleo.run("challenge", { opponent: ben });
  const offers = () =>
    ben.messages.filter(({ ephemeral }) => ephemeral).map(({ text }) => /\w+(?= challenges)/.exec(text)?.[0]);
  await ben.run("show");
  expect(offers()).toEqual(["Ada", "Cleo"]);

  const question = await cleo.run("resign");
  expect(question.text).toContain("Cancel your challenge?");
  await cleo.click("Cancel", question);
  await ben.run("show");
  expect(offers().slice(2)).toEqual(["Ada"]);
  expect((await ben.click("Accept", ben.screen)).text).toContain("Place your fleet");
  expect((await ben.click("Edit")).text).toMatch(/Deadline: <t:\d+:t> \(<t:\d+:R>\)/);
});
