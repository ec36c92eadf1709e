import { describe, expect, test } from "vitest";
import { openCells } from "../../../src/game/board/chart.ts";
import { decide } from "../../../src/game/match/decide.ts";
import { hostOf, type Match, playerAt, seatsOf } from "../../../src/game/match/match.ts";
import { cellsFiredBy, chartToAimBy, shipsOfSeat } from "../../../src/game/match/seas.ts";
import { awaited } from "../../../src/game/match/turns.ts";
import { scoresOf } from "../../../src/game/modes/party-scores.ts";
import { partyPanelView, partyView } from "../../../src/game/modes/party-view.ts";
import { newParty } from "../../../src/game/modes/party.ts";
import { seededRandom } from "../../../src/game/random.ts";
import { matchAward } from "../../../src/game/seasons/awards.ts";
import { MINUTE, SECOND } from "../../../src/game/time.ts";
import { cell, names, refusalOf, valueOf } from "../fixtures.ts";
import { begun, gathered, guest, rounds, sweep, withFleets } from "./partying.ts";
import { attempt, fire, take, tick } from "./playing.ts";

const ROUND = 30 * SECOND;
const why = (...args: Parameters<typeof attempt>) => refusalOf(attempt(...args))?.why;
const pointsOf = (match: Match) => scoresOf(match).map(({ seat, points, rank }) => [rank, seat, points]);
const seen = (match: Match) => partyView({ id: "g", match }, { now: 0 });
const seenBy = (match: Match, seat: number) => partyPanelView({ id: "g", match }, seat, { now: 0 });

describe("the lobby", () => {
  test("takes six, once each, and starts with three", () => {
    const newcomer = { kind: "join", player: guest(9) } as const;
    expect(why(gathered(6), undefined, newcomer)).toBe("party-full");
    expect(why(gathered(6), 0, { kind: "add-computer" })).toBe("party-full");
    expect(valueOf(attempt(gathered(2), 1, { kind: "join", player: guest(1) })).events).toEqual([]);
    expect(why(gathered(2), 0, { kind: "start" })).toBe("party-too-small");
    expect(why(begun(3), undefined, newcomer)).toBe("party-started");
    expect(valueOf(attempt(begun(3), 0, { kind: "start" })).events).toEqual([]);
  });

  test("is its host's to run, and passes to the next person when they leave", () => {
    const lobby = take(take(gathered(1), 0, { kind: "add-computer" }), undefined, {
      kind: "join",
      player: guest(1),
    });
    for (const seat of [2, undefined]) expect(why(lobby, seat, { kind: "add-computer" })).toBe("not-host");

    const left = take(lobby, 0, { kind: "withdraw" });
    expect(playerAt(left, hostOf(left)!)).toEqual(guest(1));
    expect(take(left, 1, { kind: "withdraw" }).ending).toMatchObject({ winners: [], counted: false });
  });

  test("can be started by any of its players two minutes after it has enough", () => {
    const lobby = take(gathered(2), 0, { kind: "add-computer" }, 10 * MINUTE);
    const fuller = take(lobby, undefined, { kind: "join", player: guest(3) }, 11 * MINUTE);
    expect(why(gathered(2), 1, { kind: "start" }, 10 * MINUTE)).toBe("party-too-small");
    expect(why(fuller, 1, { kind: "start" }, 12 * MINUTE - 1)).toBe("host-first");
    expect(why(fuller, undefined, { kind: "start" }, 12 * MINUTE)).toBe("not-in-party");
    expect(take(fuller, 3, { kind: "start" }, 12 * MINUTE).phase).toBe("firing");
  });

  test("expires after half an hour", () => {
    expect(tick(gathered(3), 30 * MINUTE - 1).ending).toBeUndefined();
    const expired = tick(gathered(3), 30 * MINUTE);
    expect(expired.ending?.reason).toBe("expired");
    expect(why(expired, 0, { kind: "start" })).toBe("party-closed");
  });

  test.each([
    [3, [4, 3, 2]],
    [4, [4, 3, 2]],
    [5, [3, 2]],
    [6, [3, 2]],
  ])("deals %i fleets of %j that never overlap", (count, lengths) => {
    for (let seed = 0; seed < 20; seed++) {
      const start = decide(gathered(count), 0, { kind: "start" }, { now: 0, random: seededRandom(seed) });
      const { match } = valueOf(start);
      const fleets = seatsOf(match).map((seat) => shipsOfSeat(match, seat));
      for (const ships of fleets) expect(ships.map(({ length }) => length)).toEqual(lengths);
      const cells = fleets.flat().flatMap((ship) => ship.cells);
      expect(new Set(cells).size).toBe(cells.length);
    }
  });
});

describe("a round", () => {
  test("lands when all have chosen, and scores for each who chose a hit", () => {
    const waiting = rounds(begun(3), "J10 A3 -", "A3 - -");
    expect([waiting.log, awaited(waiting)]).toEqual([[], [2]]);

    const landed = rounds(waiting, "- - J9");
    expect(pointsOf(landed)).toEqual([
      [1, 0, 1],
      [1, 1, 1],
      [3, 2, 0],
    ]);
    expect(seen(landed).latest).toEqual({
      strikes: [{ cells: [cell("A3")], owner: 2, by: [0, 1], sunk: undefined }],
      misses: [cell("J9")],
      wipedOut: [],
    });
  });

  test("refuses one's own ship, a spent cell, and a button from a round that has landed", () => {
    const match = rounds(begun(3), "J10 J9 J8");
    expect(refusalOf(fire(match, 0, cell("B1")))?.why).toBe("own-ship");
    expect(refusalOf(fire(match, 0, cell("J9")))?.why).toBe("cell-spent");
    expect(why(match, 0, { kind: "fire", turn: 0, cells: [cell("J7")] })).toBe("stale");
  });

  test("credits a sinking to all who hit the ship in it", () => {
    expect(seen(rounds(begun(3), "H3 I3 J9")).latest?.strikes).toMatchObject([
      { owner: 2, by: [0, 1], sunk: { name: "Destroyer" } },
    ]);
  });

  test("lands after 30 seconds, not counting an outage, with a late player's shot at random", () => {
    const waiting = rounds(begun(3), "J10 J9 -");
    const outages = [{ from: SECOND, to: MINUTE }];
    const random = seededRandom(1);
    expect(tick(waiting, ROUND - 1).log).toEqual([]);
    expect(
      valueOf(decide(waiting, undefined, { kind: "tick" }, { now: MINUTE, outages, random })).events,
    ).toEqual([]);
    expect(tick(waiting, ROUND).log[0]).toHaveLength(3);
  });

  test("does not wait for someone who was late three times in a row, until they fire again", () => {
    let match = begun(3);
    for (const column of "ABC") {
      expect(awaited(match)).toEqual([0, 1, 2]);
      const open = ["10", "9", "8", "7"].map((row) => column + row);
      const target = open.find((name) => !seen(match).chart.marks[cell(name)])!;
      match = tick(rounds(match, `${target} ${target} -`), match.since + ROUND);
    }
    expect(awaited(match)).toEqual([0, 1]);

    const back = rounds(match, "- - J1", "J2 J2 -");
    expect(cellsFiredBy(back, 2).at(-1)).toBe(cell("J1"));
    expect(awaited(back)).toEqual([0, 1, 2]);
  });

  test("is played to the end once everyone has walked off, and no shot is at one's own ship", () => {
    for (const computers of [2, 5]) {
      const start = take(newParty(guest(0), 0, computers), 0, { kind: "start" });
      const fired = take(start, 0, { kind: "fire", cells: openCells(chartToAimBy(start, 0)).slice(0, 1) });
      const match = [1, 2, 3].reduce((now, round) => tick(now, round * ROUND), fired);
      expect(match.ending?.reason).toBe("sunk");
      for (const seat of seatsOf(match)) {
        const own = shipsOfSeat(match, seat).flatMap(({ cells }) => cells);
        expect(names(cellsFiredBy(match, seat).filter((each) => own.includes(each)))).toBe("");
      }
    }
  });

  test("never wins on shots that the clock fired for them", () => {
    for (let game = 0; game < 20; game++) {
      const start = take(gathered(3), 0, { kind: "start" });
      const fired = take(start, 1, { kind: "fire", cells: openCells(chartToAimBy(start, 1)).slice(0, 1) });
      const match = [1, 2, 3, 4].reduce((now, round) => tick(now, round * ROUND), fired);
      expect(match.ending?.winners).toEqual([1]);
      expect([0, 2].map((seat) => matchAward(match, seat))).toEqual([undefined, undefined]);
      expect(scoresOf(match).slice(1)).toMatchObject([{ points: 0 }, { points: 0 }]);
    }
  });
});

describe("the ending", () => {
  test("a sunk player keeps firing, and can win on points against the last fleet afloat", () => {
    const sunk = rounds(begun(3), ...sweep("ABCDEFGHI", 10, 3, 9));
    expect([sunk.ending, awaited(sunk), seen(sunk).latest?.wipedOut]).toEqual([undefined, [0, 1, 2], [2]]);

    const over = rounds(sunk, ...sweep("ABCDEFGHI", 8, 7, 2));
    expect(pointsOf(over)).toEqual([
      [1, 1, 9],
      [1, 2, 9],
      [3, 0, 3],
    ]);
    expect(over.ending).toMatchObject({ reason: "sunk", winners: [1, 2], counted: true });
  });

  test("level on points, the most cells afloat win", () => {
    const first = rounds(begun(3), ...sweep("ABCDEF", 3, 10, 9), ...sweep("GHI", 10, 3, 9));
    const over = rounds(first, ...sweep("ABCDEFGHI", 8, 7, 2));
    expect(pointsOf(over).slice(0, 2)).toEqual([
      [1, 0, 9],
      [2, 2, 9],
    ]);
  });

  test("with no fleet afloat, nobody earns the bonus", () => {
    const over = rounds(begun(3), ...sweep("ABCDEFGHI", 2, 3, 1));
    expect(scoresOf(over).map(({ points }) => points)).toEqual([9, 9, 9]);
    expect(seen(over).ending).toMatchObject({ winners: [0, 1, 2], survivor: undefined });
  });

  test("one who resigns is not waited for and comes last, and the last player left wins", () => {
    const led = rounds(begun(3), "J10 J9 A1", "J8 J7 -");
    const fewer = take(led, 2, { kind: "resign" });
    expect([fewer.log.length, fewer.ending, pointsOf(fewer).at(-1)]).toEqual([2, undefined, [3, 2, 1]]);
    expect(refusalOf(fire(fewer, 2, cell("J1")))?.why).toBe("game-over");
    expect(take(fewer, 1, { kind: "resign" }).ending).toMatchObject({ winners: [0], counted: true });
  });

  test("computers do not play on without a person", () => {
    const alone = take(newParty(guest(0), 0, 3), 0, { kind: "start" });
    expect(take(alone, 0, { kind: "resign" }).ending).toMatchObject({ reason: "resigned", counted: false });
  });
});

describe("secrecy", () => {
  const others = (match: Match) => [seen(match), seenBy(match, 0)];

  test("nobody's view depends on another's unhit ships, or on whether two hits lie on one ship", () => {
    const play = (...fleets: string[]) =>
      others(rounds(withFleets(begun(3), ["ha1 he1 hh1", ...fleets]), "D3 E3 J10", "H2 A1 I2"));
    expect(play("ha2 he2 hh2", "ha3 he3 hh3")).toStrictEqual(play("va5 vc5 hh2", "hc3 ha10 vj4"));
  });

  test("nor on a shot that has not landed, even from someone who had walked off", () => {
    const away = begun(3).seats.map((each, seat) => (seat === 2 ? { ...each, missed: 3 } : each));
    const match = { ...begun(3), seats: away };
    expect(others(rounds(match, "- A1 B1"))).toStrictEqual(others(match));
    expect(valueOf(fire(match, 1, cell("A1"))).events).toEqual([{ kind: "aimed", secretOf: 1 }]);
  });

  test("nor on who fired a miss, during the game or after it", () => {
    const play = (round: string) => rounds(begun(4), round);
    const matches = ["J10 A9 B8 B8", "J10 B8 A9 B8", "J10 B8 J10 A9"].map(play);
    const ended = matches.map((match) => take(match, undefined, { kind: "call-off", reason: "moderated" }));
    for (const [first, ...rest] of [matches, ended])
      for (const match of rest) expect(others(match)).toStrictEqual(others(first!));
  });

  test("a computer's shot does not depend on the others' ships or aims", () => {
    const start = take(newParty(guest(0), 0, 2), 0, { kind: "start" });
    const shot = (own: string, rival: string, aim: string) =>
      cellsFiredBy(rounds(withFleets(start, [own, "ha2 he2 hh2", rival]), aim), 1);
    expect(shot("ha1 he1 hh1", "ha3 he3 hh3", "J10")).toEqual(shot("va5 vc5 ve5", "vg5 vi5 ha10", "A2"));
  });
});
