import { expect, test } from "vitest";
import { careers } from "../../src/store/records/players.ts";
import { Store } from "../../src/store/store.ts";
import type { Person } from "../support/person.ts";
import { loseDaily } from "../support/daily.ts";
import { friends, playParty, startParty } from "../support/party.ts";
import { panelOf, playDuel, quickDuel, startDuel, storedGame } from "../support/play.ts";
import { rateDuel } from "../support/ratings.ts";
import { startTrial } from "../support/trials.ts";
import { DAY, MINUTE, startWorld } from "../support/world.ts";

function ratingChange(person: Person) {
  const pattern = new RegExp(`\\*\\*${person.name}\\*\\*:[^]*?Rating \\*\\*\\d+\\*\\* \\(([+−]\\d+)`);
  return Number(pattern.exec(panelOf(person).text)?.[1]?.replace("−", "-"));
}

test("a newcomer's card invites them to play", async () => {
  const { ada, ben } = await startWorld();
  expect((await ada.run("stats", { player: ben })).text).toContain("Ben has no games yet");
  expect((await ada.run("stats")).buttons).toEqual(["Play the computer"]);
  expect((await ada.click("Duels", await ada.run("leaderboard"))).text).toContain("no rating here yet");
});

test("the card has rate, accuracy, fewest shots, streaks, form, rank and the head-to-head, and can be shared", async () => {
  const world = await startWorld();
  const { ada, ben, cleo, channel, advance } = world;
  await startDuel(ada, ben);
  await playDuel(ada, ben);
  await quickDuel(ada, ben);
  await quickDuel(ben, ada);
  await quickDuel(ada, cleo);

  const card = await ben.run("stats", { player: ada });
  expect(card.ephemeral).toBe(true);
  for (const words of [
    "4 played · 3 won · 1 lost",
    "✅✅❌✅",
    "75% win rate · 80% accuracy",
    "Streak 1 · best streak 2",
    "Fewest shots to win: 12 on quick",
    "Rating **1",
    "Provisional until this player has faced 3 different opponents",
    "Ben **1 – 2** Ada",
  ]) {
    expect(card.text).toContain(words);
  }

  await rateDuel(world, ada, world.addPerson("Dan"));
  expect((await ben.run("stats", { player: ada })).text).toContain("**#1**");

  const shared = await ben.click("Share");
  expect([shared.ephemeral, shared.text]).toEqual([
    false,
    expect.stringMatching(/Ada's record.*4 played.*Shared by Ben/s),
  ]);
  const posts = channel.messages.length;
  expect((await ben.click("Share")).text).toContain("too many posts");
  expect(channel.messages).toHaveLength(posts);
  await advance(MINUTE);
  expect((await ben.click("Share")).ephemeral).toBe(false);
});

test("beating the same account again and again in a day earns next to nothing", async () => {
  const { ada, ben, advance, now } = await startWorld();
  await advance(DAY - (now() % DAY));
  const gains: number[] = [];
  for (let duel = 0; duel < 5; duel++) {
    await quickDuel(ada, ben);
    gains.push(ratingChange(ada));
    expect(ratingChange(ben)).toBeLessThanOrEqual(0);
  }
  expect(gains[0]).toBeGreaterThan(100);
  expect(gains[1]).toBeLessThanOrEqual(gains[0]! / 4);
  expect(gains[3]! + gains[4]!).toBeLessThanOrEqual(3);
  expect(panelOf(ada).text).toContain("provisional");

  await advance(DAY);
  await quickDuel(ada, ben);
  expect(ratingChange(ada)).toBeGreaterThan(50);
});

test("the leaderboard is paged, ranks ties alike, shows the caller's row and keeps to its server", async () => {
  const world = await startTrial();
  const { ada, addPerson, addGuild } = world;
  const winners = Array.from({ length: 3 }, (_, index) => addPerson(`Winner ${index}`));
  const losers = winners.flatMap((winner) =>
    [0, 1, 2].map((index) => [winner, addPerson(`Loser ${index}`)] as const),
  );
  for (const [winner, loser] of losers) await rateDuel(world, winner, loser);
  await quickDuel(winners[0]!, ada);

  const top = await ada.click("Duels", await ada.run("leaderboard"));
  expect(top.text).toMatch(
    /🥇 Winner 0.*(🥈 Winner \d.*){2}\*\*Provisional\*\*.*Ada\*\* \(you\) · \*\*\d+\*\*\?/s,
  );
  expect(top.text).not.toMatch(/🥉|#\d/u);
  expect(top.disabledButtons).toEqual(["Previous"]);
  const next = await ada.click("Next");
  expect(next.text.match(/Loser|Ada/g)).toEqual(["Loser", "Loser", "Loser", "Ada"]);
  expect(next.disabledButtons).toEqual(["Next"]);

  const elsewhere = winners[0]!.in(addGuild());
  expect((await elsewhere.click("Duels", await elsewhere.run("leaderboard"))).text).not.toContain("Winner");
  const card = await elsewhere.run("stats");
  expect([card.text.includes("1 won"), card.text.includes("Rating")]).toEqual([true, false]);
});

test("the day's first duel does not outweigh the wins that answer it", async () => {
  const { ada, ben } = await startTrial();
  await quickDuel(ada, ben);
  for (let duel = 0; duel < 3; duel++) await quickDuel(ben, ada);
  expect((await ada.click("Duels", await ada.run("leaderboard"))).text).toMatch(/Ben.*\*\*Ada/s);
});

test("a shared card names its player as this server does", async () => {
  const { ada, ben, addGuild } = await startWorld();
  const elsewhere = addGuild();
  ben.in(elsewhere).member.nick = "Secret";
  ben.member.nick = "Ben: the bold";
  await quickDuel(ben.in(elsewhere), ada.in(elsewhere));

  await ada.run("stats", { player: ben });
  expect((await ada.click("Share")).text).toContain("Ben： the bold's record");
});

test("the card opens one section at a time, and a party counts only the player's own shots", async () => {
  const world = await startTrial();
  const { ada, ben } = world;
  const people = friends(world, 3);
  await startParty(people);
  await playParty(world, people);
  const { match } = (await storedGame(world, ada, "duel"))!;
  const { tallies } = (await new Store(world.database).get(careers.at(ada.id)))!;
  expect(tallies.party).toMatchObject({ played: 1, shots: match.log.length });
  expect(tallies.party?.fewest).toEqual({});

  await startDuel(ada, ben);
  await playDuel(ada, ben);
  await loseDaily(ada);
  const card = await ada.run("stats");
  expect(card.text).toMatch(
    /Skill.*Parties\*\* · \d won.*Daily puzzle\*\* · 0 won · 1 lost.*Duels\*\*\n1 played/is,
  );
  expect((await ada.select("Parties", card)).text).toMatch(/Duels\*\* · 1 won.*Parties\*\*\n1 played/s);
});
