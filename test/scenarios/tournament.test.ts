import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import type { Person } from "../support/person.ts";
import { startDuel, storedGame } from "../support/play.ts";
import { exchangeShots, fireFive, resign, startArena, storedTournament } from "../support/tournament.ts";
import { DAY, HOUR, MINUTE } from "../support/world.ts";

const isPlacing = (person: Person) => person.screen.buttons.includes("Ready");

test("a tournament from its lobby to its podium, and its deletion", async () => {
  const world = await startArena();
  const { ada, ben, cleo, olga, channel, standings, advance } = world;
  await world.open([ada, ben, cleo], { minutes: 10 });
  const cards = [ada.screen.id, ben.screen.id];
  expect(standings().text).toContain("Ada, Ben and Cleo");

  await olga.click("Start");
  expect([ada, ben, cleo].map(isPlacing)).toEqual([true, true, false]);
  expect([ada.screen.id, ben.screen.id]).toEqual(cards);
  expect(cleo.screen.text).toContain("Finding your opponent");

  await exchangeShots(world, ada, ben);
  await resign(ben);
  expect(ada.screen.text).toContain("**+2 points** · 2 in all · rank 1");
  expect(ada.screen.buttons).toContain("Next game");
  expect(ada.screen.buttons).not.toContain("Rematch");
  expect((await ada.click("Duels", await ada.run("leaderboard"))).text).toMatch(/Ada[^]*Ben/);
  await advance(1000);
  expect(standings().text).toContain("Ada · **2**");

  await ada.click("Next game");
  expect([ada, cleo].map(isPlacing)).toEqual([true, true]);
  await exchangeShots(world, ada, cleo);
  await advance(10 * MINUTE);
  expect(standings().text).toContain("final standings");
  expect(standings().buttons).toEqual([]);

  await resign(cleo);
  expect(ada.screen.text).toContain("scored no points");
  expect(await world.duelsOf(ada)).toMatchObject({ won: 2 });
  expect((await ben.click("Next game")).text).toContain("is over");
  await world.restart();
  await advance(MINUTE);
  const [, podium, ...others] = channel.messages;
  expect(podium?.text).toContain("Ada wins the tournament");
  expect(podium?.pictures.map(({ alt }) => alt)).toEqual(["Rank 1: Ada, 2 points"]);
  expect([others, channel.pings]).toEqual([[], ["Ada"]]);
  expect(channel.notifications[0]?.text).toContain("Ada wins the tournament");

  await advance(31 * DAY);
  expect((await world.rows()).filter(({ key }) => /tournament|^entry/.test(key))).toEqual([]);
});

test("a friend who resigns at once gives one win's points, and the ending says why", async () => {
  const world = await startArena();
  const { ada, ben } = world;
  await world.begin([ada, ben]);
  for (const line of ["**+2 points** · 2 in all", "No points · 2 in all", "No points · 2 in all"]) {
    await resign(ben);
    expect(ada.screen.text).toContain(line);
    expect(ada.screen.text).toContain("only once against each opponent");
    for (const person of [ada, ben]) await person.click("Join", world.standings());
  }
  await fireFive(world, [ada, 1], [ben, 1]);
  await resign(ben);
  expect(ada.screen.text).toContain("**+2 points** · 4 in all");
});

describe("the bell", () => {
  /** A five-minute tournament, whose last game is paired with 100 seconds to go. */
  async function lastGame(adaHits: number, benHits: number) {
    const world = await startArena();
    const { ada, ben, olga, standings } = world;
    await world.begin([ada, olga], { minutes: 5 });
    await resign(olga);
    await world.advance(200_000);
    for (const person of [ada, ben]) await person.click("Join", standings());
    await world.advance(50_000);
    await fireFive(world, [ada, adaHits], [ben, benHits]);
    const points = async () => (await storedTournament(world))?.entrants.map((it) => it.points);
    return { world, ada, ben, points };
  }

  test("scores a game for whoever leads on hits, once, and both panels say so", async () => {
    const { world, ada, ben, points } = await lastGame(1, 3);
    await world.advance(51_000);
    expect(await points()).toEqual([2, 0, 2]);
    expect(ben.screen.text).toContain(
      "The tournament is over. You had more hits when time ran out: **+2 points**",
    );
    expect(ada.screen.text).toContain("Your opponent had more hits");

    await resign(ben);
    expect(await points()).toEqual([2, 0, 2]);
    expect(ben.screen.text).toContain("You had more hits when time ran out");
    expect(ada.screen.buttons).not.toContain("Next game");
  });

  test("scores a game that ends after it, before the clock has been looked at", async () => {
    const { world, ada, ben, points } = await lastGame(0, 4);
    const question = await ada.run("resign");
    world.discord.clock.advance(50_000);
    await ada.click("Yes, resign", question);
    await world.advance(1000);
    expect(await points()).toEqual([2, 0, 2]);
    expect(ben.screen.text).toContain("You had more hits when time ran out");
  });

  test("is preceded by a minute and a half in which nobody is paired, and cards say so", async () => {
    const world = await startArena();
    const { ada, ben, cleo, standings } = world;
    await world.begin([ada, ben, cleo], { minutes: 5 });
    expect(cleo.screen.text).toContain("No new games start after <t:");
    await resign(ben);
    await world.advance(210_000);
    await ada.click("Next game");
    for (const { text } of [ada.screen, cleo.screen, standings()])
      expect(text).toContain("last minute and a half");
    expect(await storedGame(world, cleo, "duel")).toBeUndefined();
  });

  test("makes no champion of a player whom a moderator has unranked", async () => {
    const world = await startArena();
    const { ada, ben, cleo, olga, channel, standings } = world;
    await world.begin([ada, ben], { minutes: 5 });
    await resign(ben);
    for (const [winner, loser] of [
      [ada, olga],
      [cleo, ben],
    ] as const) {
      for (const person of [winner, loser]) await person.click("Join", standings());
      await resign(loser);
    }
    cleo.member.permissions |= Can.ManageGuild;
    await cleo.run("moderate", { player: ada });
    await cleo.click("Unrank");
    await world.advance(5 * MINUTE);
    await world.advance(1000);
    expect(channel.messages.at(-1)?.text).toContain("Cleo wins the tournament");
    expect(standings().text).not.toContain("Ada");
  });
});

test("anyone who could have opened it can start it", async () => {
  const { ada, ben, open, standings } = await startArena();
  await open([ada, ben]);
  ben.member.permissions |= Can.ManageEvents;
  await ben.click("Start", standings());
  expect([ada, ben].map(isPlacing)).toEqual([true, true]);
});

test("when neither player comes, neither reads of a victory, and nobody scores", async () => {
  const world = await startArena();
  const { ada, ben } = world;
  await world.begin([ada, ben]);
  for (const wait of [MINUTE, MINUTE / 2]) await world.advance(wait);
  for (const { screen } of [ada, ben]) {
    expect(screen.text).toContain("Neither player showed up");
    expect(screen.text).not.toMatch(/victory/i);
  }
  expect((await storedTournament(world))?.entrants).toMatchObject([{ points: 0 }, { points: 0 }]);
});

test("two free players who have just met are told why they wait, and until when", async () => {
  const world = await startArena();
  const { ada, ben, cleo, olga } = world;
  await world.begin([ada, ben, cleo, olga]);
  await resign(ben);
  await ada.click("Next game");
  expect(ada.screen.text).not.toContain("a rematch waits");
  await ben.click("Next game");
  for (const { screen } of [ada, ben])
    expect(screen.text).toMatch(/only free player, so a rematch waits until <t:/);
  await world.advance(MINUTE / 2);
  expect([ada, ben].map(isPlacing)).toEqual([true, true]);
});

describe("Watch", () => {
  test("shows the leader's game, and the same whatever lies hidden", async () => {
    const seen: string[] = [];
    for (const ships of ["ha1 ha2 ha3", "vf1 vg1 vh1"]) {
      const world = await startArena();
      const { ada, ben, cleo, olga, standings } = world;
      const dan = world.addPerson("Dan");
      await world.begin([cleo, olga, ada, ben]);
      await resign(ben);
      for (const person of [ada, dan]) await person.click("Join", standings());
      for (const person of [ada, dan]) await person.run("place", { ships });
      for (const person of [ada, dan]) await person.click("Ready", person.screen);
      for (const person of [ada, dan]) await person.run("fire", { cell: "A8" });

      await ben.click("Watch", standings());
      expect([ben.screen.ephemeral, ben.screen.buttons]).toEqual([true, ["Refresh", "Play"]]);
      expect(ben.screen.text).toMatch(/Ada[^]*Dan/);
      seen.push(ben.screen.text.replaceAll(/<t:\d+/g, ""));

      await resign(dan);
      await ben.click("Refresh", ben.screen);
      expect(ben.screen.text).toContain("Ada wins");
      expect([ben.screen.pictures, ben.screen.buttons]).toEqual([[], ["Top game", "Play"]]);
      await ben.click("Top game", ben.screen);
      expect(ben.screen.text).toMatch(/Cleo[^]*Olga/);
    }
    expect(seen[1]).toBe(seen[0]);
  });

  test("becomes a waiting player's panel, and gives a player their own game", async () => {
    const world = await startArena();
    const { ada, ben, cleo, olga, standings } = world;
    await world.begin([ada, ben, cleo]);
    await cleo.click("Watch", standings());
    const watching = cleo.screen;
    await olga.click("Join", standings());
    expect(cleo.messages.filter(({ ephemeral }) => ephemeral).map(({ id }) => id)).toEqual([watching.id]);
    await ada.click("Watch", standings());
    expect([cleo, ada].map(isPlacing)).toEqual([true, true]);
  });
});

test("a game's panels say when its tournament is called off", async () => {
  const { ada, ben, olga, begin, standings } = await startArena();
  await begin([ada, ben]);
  await olga.click("Yes, call it off", await olga.click("Call off", standings()));
  expect(ada.screen.text).toContain("The tournament is over, so this game scores no points");
});

describe("opening one", () => {
  test("takes a permission, the bot in the server, and the server's channel", async () => {
    const { ada, olga, channel, addChannel, addDm, addGuild } = await startArena();
    expect((await ada.run("tournament")).text).toContain("Manage Events or Manage Server");
    olga.user.installed = true;
    for (const room of [addDm(olga, ada), addGuild({ installed: false })])
      expect((await olga.in(room).run("tournament")).text).toContain("needs a server that has added the bot");
    expect((await olga.run("tournament", { salvo: true, rules: "armada" })).text).toMatch(/salvo/i);

    const games = addChannel("games");
    ada.member.permissions |= Can.ManageGuild;
    await ada.run("setup", { channel: games, theme: "text" });
    expect((await olga.run("tournament")).text).toContain(`<#${games.id}>`);
    expect(channel.messages).toEqual([]);
    expect((await ada.in(games).run("tournament")).text).toMatch(/^### Battleship tournament/);
  });

  test("a channel has one at a time, and a lobby that nobody starts expires", async () => {
    const { ada, olga, channel, standings, advance, open } = await startArena();
    await open([ada]);
    await olga.click("Start");
    expect(olga.screen.text).toContain("at least two players");
    expect(olga.follow("Standings", await olga.run("tournament")).screen?.id).toBe(standings().id);

    await advance(HOUR);
    expect(standings().text).toContain("expired");
    await Promise.all([olga.run("tournament"), olga.run("tournament")]);
    expect(channel.messages).toHaveLength(2);
  });

  test("permissions are checked at each press, and calling it off asks first", async () => {
    const { ada, ben, cleo, olga, channel, standings, open, advance } = await startArena();
    await open([ada, ben]);
    expect((await ada.click("Start")).text).toContain("need the Manage Events");
    expect((await ada.click("Call off")).text).toContain("or a moderator");
    const question = await olga.click("Call off");
    olga.member.permissions &= ~Can.ManageEvents;
    expect((await olga.click("Start")).text).toContain("Manage Events");
    expect((await olga.click("Yes, call it off", question)).text).toContain("or a moderator");

    await cleo.click("Keep it", await cleo.click("Call off"));
    expect(standings().buttons).toContain("Join");
    await cleo.click("Yes, call it off", await cleo.click("Call off"));
    expect(standings().text).toContain("Cleo called off the tournament");
    expect(ben.screen.text).toContain("The tournament is over");
    await advance(MINUTE);
    expect(channel.messages).toHaveLength(1);
  });
});

describe("a player who is paired while waiting", () => {
  test.each(["a restart", "16 minutes"])(
    "is out of reach after %s, and is paired only on asking again",
    async (cause) => {
      const world = await startArena();
      const { ada, ben, olga, standings } = world;
      await world.open([ada, ben]);
      expect(ada.screen.text).toMatch(/If it starts by <t:.*nothing appears, press \*\*Play/);
      if (cause === "a restart") await world.restart(MINUTE);
      else {
        await world.advance(14 * MINUTE);
        await world.advance(2 * MINUTE);
      }
      expect(ada.screen.text.includes("You will be called in this channel")).toBe(cause !== "a restart");
      await olga.click("Start");
      await world.advance(3 * MINUTE);
      expect(await storedGame(world, ada, "duel")).toBeUndefined();

      await ada.click("Play", ada.screen);
      await ben.click("My game", standings());
      expect(ben.screen.text).toContain("You are not in the queue");
      await ben.click("Play", ben.screen);
      expect([ada, ben].map(isPlacing)).toEqual([true, true]);
      expect((await storedTournament(world))?.entrants).toMatchObject([{ played: 0 }, { played: 0 }]);
    },
  );

  test("is one tap from their game after a restart", async () => {
    const world = await startArena();
    const { ada, ben, cleo, standings, addPerson } = world;
    const dan = addPerson("Dan");
    await world.begin([ada, ben, cleo, dan]);
    await world.restart(MINUTE);

    await ada.click("Join", standings());
    await ben.click("My game", standings());
    await cleo.run("show");
    await dan.run("place", { ships: "ha1 ha2 ha3" });
    expect([ada, ben, cleo, dan].every(isPlacing)).toBe(true);
  });

  test("keeps an open challenge for as long as they are not paired", async () => {
    const world = await startArena();
    const { ada, ben, cleo, olga, standings } = world;
    await world.open([ada, cleo]);
    const challenge = await ada.run("challenge");
    await startDuel(cleo, ben);
    await olga.click("Start", standings());
    await ada.click("Join", standings());
    expect(ada.screen.text).toContain("Finding your opponent");
    expect(challenge.current?.buttons).toContain("Accept");
  });

  test("has one waiting message, which `show` brings back, and then one panel", async () => {
    const { ada, olga, standings, open } = await startArena();
    await open([olga, ada, ada]);
    expect((await ada.run("show")).text).toContain("You're in");
    await olga.click("Start", standings());
    for (const person of [ada, olga]) {
      expect(person.messages.filter(({ ephemeral }) => ephemeral)).toHaveLength(1);
      expect(isPlacing(person)).toBe(true);
    }
  });

  test("is passed over while in another duel here, and keeps an open challenge", async () => {
    const world = await startArena();
    const { ada, ben, cleo, olga, standings, addPerson } = world;
    const dan = addPerson("Dan");
    await world.open([ada, cleo, dan]);
    await startDuel(ada, ben);
    const challenge = await cleo.run("challenge");
    await olga.click("Start", standings());

    expect((await storedGame(world, ada, "duel"))?.tournament).toBeUndefined();
    expect((await storedGame(world, cleo, "duel"))?.id).toBe((await storedGame(world, dan, "duel"))?.id);
    expect(challenge.current?.buttons).toContain("Accept");
    await ben.click("Join", standings());
    expect(ben.screen.text).toContain("already have");
    expect((await dan.run("challenge", { pace: "live" })).text).toContain("already have");
  });

  test("and never comes costs their opponent two minutes of a salvo game, and nobody any rating", async () => {
    const world = await startArena();
    const { ada, ben, standings, advance } = world;
    await world.begin([ada, ben], { salvo: true });
    await ada.click("Ready");
    await advance(MINUTE);
    const { match } = (await storedGame(world, ada, "duel"))!;
    await ada.run("fire", { cell: match.first === 0 ? "A1" : "A1 B2 C3" });
    await advance(MINUTE);

    expect(ada.screen.text).toContain("+2 points");
    expect(await world.duelsOf(ben)).toBeUndefined();
    await ada.click("Next game");
    await advance(MINUTE);
    expect(ada.screen.text).toContain("Finding your opponent");
    await ben.click("My game", standings());
    expect(ben.screen.buttons).toContain("Next game");
  });
});

test.each([
  { isBack: false, played: 0 },
  { isBack: true, played: 1 },
])(
  "running out of time after a restart is a loss only for one who was back: $isBack",
  async ({ isBack, played }) => {
    const world = await startArena();
    const { ada, ben } = world;
    await world.begin([ada, ben]);
    await exchangeShots(world, ada, ben);
    await world.restart(MINUTE);
    await world.advance(1000);
    if (isBack) await ben.run("fire", { cell: "H7" });
    for (const row of [2, 3, 4, 5, 6]) {
      await ada.run("fire", { cell: `H${row}` });
      await world.advance(MINUTE / 2);
    }

    expect((await storedGame(world, ben, "duel"))?.match.ending?.reason).toBe("timed-out");
    expect((await world.duelsOf(ben))?.played ?? 0).toBe(played);
    expect((await storedTournament(world))?.entrants).toMatchObject([{ points: 2 }, { played }]);
  },
);

test("a result is in the ending's own write, so neither a failed write nor a second press changes the score", async () => {
  const world = await startArena();
  const { ada, ben, disk } = world;
  await world.begin([ada, ben]);
  await exchangeShots(world, ada, ben);
  const question = await ben.run("resign");
  const points = async () => (await storedTournament(world))?.entrants.map((it) => it.points);

  disk.beforeCommit = (changes) => {
    if (changes.some(({ key }) => key.startsWith("tournament:"))) throw new Error("The disk is full");
  };
  await ben.replay("Yes, resign", question);
  expect([(await storedGame(world, ben, "duel"))?.match.ending, await points()]).toEqual([undefined, [0, 0]]);
  disk.beforeCommit = undefined;
  await Promise.all([ben.replay("Yes, resign", question), ben.replay("Yes, resign", question)]);
  expect(await points()).toEqual([2, 0]);
});

test("one who leaves during a game still scores it, and `forget` takes the organiser's name too", async () => {
  const world = await startArena();
  const { ada, olga, standings, advance } = world;
  await world.begin([ada, olga]);
  await ada.click("Leave", standings());
  expect(ada.screen.text).toContain("Your game goes on");
  await olga.click("Erase everything", await olga.run("forget"));
  await advance(1000);
  expect(standings().text).toContain("Ada · **2** 👋");
  expect(standings().text + JSON.stringify(await world.rows())).not.toMatch(new RegExp(`Olga|${olga.id}`));

  await advance(HOUR);
  await ada.click("Erase everything", await ada.run("forget"));
  await advance(1000);
  expect(standings().text + JSON.stringify(await world.rows())).not.toMatch(new RegExp(`Ada|${ada.id}`));
});

test("`games` leads to it from any channel that may see it, until it is over", async () => {
  const { ada, ben, cleo, channel, addChannel, begin, standings, advance } = await startArena();
  await begin([ada, ben], { minutes: 10 });
  const elsewhere = cleo.in(addChannel());
  const list = await elsewhere.run("games");
  expect([list.text.includes("tournament"), list.links[0].url.endsWith(standings().id)]).toEqual([
    true,
    true,
  ]);
  channel.hideFrom(ada);
  expect((await ada.in(addChannel()).run("games")).text).not.toContain("tournament");
  await advance(11 * MINUTE);
  expect((await elsewhere.run("games")).text).not.toContain("tournament");
});

describe("a corrupt record is kept and reported", () => {
  async function corrupt({ rows, database, restart }, prefix) {
    const { key, value } = (await rows()).find((row) => row.key.startsWith(prefix));
    await database.commit([{ key, before: value, after: "{" }]);
    await restart();
    return key;
  }

  test("and a tournament's lets its games end, and the channel have another", async () => {
    const world = await startArena();
    const { ada, ben, olga } = world;
    await world.begin([ada, ben]);
    await exchangeShots(world, ada, ben);
    const key = await corrupt(world, "tournament:");
    await resign(ben);
    expect(ben.screen.text).toContain("Ada wins");
    expect((await olga.run("tournament")).buttons).toContain("Start");
    expect(await world.database.get(key)).toBe("{");
    expect(JSON.stringify(world.logs)).toContain(`${key} is corrupt`);
  });

  test("and a game's lets its players be paired again", async () => {
    const world = await startArena();
    const { ada, ben } = world;
    await world.begin([ada, ben]);
    const key = await corrupt(world, "game:");
    for (const person of [ada, ben]) await person.click("Join", world.standings());
    await world.advance(MINUTE / 2);
    expect([ada, ben].map(({ screen }) => screen.buttons.includes("Ready"))).toEqual([true, true]);
    expect(await world.database.get(key)).toBe("{");
  });
});

describe("its public message", () => {
  test("is posted by the bot if Discord hides the answer, and again if it is deleted", async () => {
    const { ada, olga, channel, discord, standings, advance } = await startArena();
    discord.interactions.forceEphemeralNext();
    await olga.run("tournament");
    await advance(5000);
    await ada.click("Join", standings());
    channel.deleteMessage(standings());
    await ada.click("Leave", ada.screen);
    expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("Nobody has joined")]);
  });

  test("catches up after a failed edit", async () => {
    const { ada, discord, standings, advance, open } = await startArena();
    await open([ada]);
    discord.faults.inject({ on: "token-edit", status: 408, times: Infinity });
    await ada.click("Leave", ada.screen);
    expect(standings().text).toContain("Ada");
    discord.faults.clear();
    await advance(500);
    expect(standings().text).not.toContain("Ada");
  });

  test("tells the organiser if the bot cannot keep it up, and the podium needs no picture", async () => {
    const world = await startArena();
    const { ada, ben, olga, channel } = world;
    channel.setBotPermissions(0n);
    await world.begin([ada, ben], { minutes: 5 });
    expect(olga.screen.text).toContain("View Channel and Send Messages");
    channel.setBotPermissions(Can.ViewChannel | Can.SendMessages);
    await resign(ben);
    await world.advance(5 * MINUTE);
    await world.advance(1000);
    expect(channel.messages[1]?.text).toContain("🥇 Ada · **2**");
  });
});
