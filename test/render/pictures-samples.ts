import { chartOf, type Shot } from "../../src/game/board/chart.ts";
import { shipsOf } from "../../src/game/board/fleet.ts";
import { allCells } from "../../src/game/board/grid.ts";
import { type Ruleset, RULESETS } from "../../src/game/board/rules.ts";
import { duelPicture, panelPicture, partyPicture, seaPicture } from "../../src/render/pictures/boards.ts";
import { dailyPicture, endingPicture, statsPicture } from "../../src/render/pictures/cards.ts";
import { podiumPicture } from "../../src/render/pictures/podium.ts";
import type { Sea } from "../../src/render/sea.ts";

const LAYOUTS = {
  quick: "11h 26v 52h",
  classic: "11h 28v 42v 83h 73h",
  armada: "0h 10h 29v 96h 32v 45h 60v 74h 57v 92h",
  seabattle: "11h 18v 41v 44h 67v 83h 7h 65h 99h 90h",
};

/** A sea after shots at the given cells, of which the last is the latest. */
export function seaAfter(rules: Ruleset, cells: number[], showFleet = false): Sea {
  const fleet = LAYOUTS[rules.id]
    .split(" ")
    .map((word) => ({ origin: parseInt(word), direction: word.endsWith("h") ? "h" : "v" }) as const);
  const ships = shipsOf(rules, fleet);
  const shots = cells.map((cell, index): Shot => {
    const ship = ships.find((ship) => ship.cells.includes(cell));
    if (!ship) return { cell, result: "miss" };
    const isSunk = rules.oneHitSinks || ship.cells.every((own) => cells.slice(0, index + 1).includes(own));
    return isSunk ? { cell, result: "sunk", ship } : { cell, result: "hit" };
  });
  const { marks, sunk } = chartOf(rules, shots);
  const seen = (showFleet ? ships : sunk).map((ship) => ({ ...ship, isSunk: sunk.includes(ship) }));
  return { size: rules.size, marks, ships: seen, latest: cells.slice(-1) };
}

const { quick, classic, armada, seabattle } = RULESETS;
const MISSES = [1, 6, 20, 21, 24, 33, 37, 40, 49, 55, 56, 66, 71, 77, 80, 88, 91, 96];
const enemy = seaAfter(classic, [...MISSES, 83, 84, 85, 73, 74, 28, 38, 12, 14]);
const sinking = seaAfter(classic, [...MISSES, 73, 74, 28, 11, 12, 13, 15, 14]);
const own = seaAfter(classic, [...MISSES.slice(4), 12, 42, 73, 74, 64], true);
const full = seaAfter(seabattle, allCells(10), true);
const ragged = (every: number) =>
  seaAfter(
    seabattle,
    allCells(10).filter((cell) => cell % every !== 0),
    true,
  );
const editor = seaAfter(armada, [], true);
const crowded = seaAfter(classic, [...MISSES, 83, 84, 85, 73, 74, 28, 42, 52, 12, 14]);
const seatAt = (cell: number) => [0, 1, 1, 0, 2, 2, 0, 4, 5][Math.floor(cell / 10)]! + (cell === 28 ? 2 : 0);

const board = (sea: Sea, title: string, rules = classic) => ({ sea, title, fleet: rules.ships });
const figures = [
  { value: "41", label: "Shots" },
  { value: "46%", label: "Accuracy" },
  { value: "1,216", label: "Rating" },
];

/** One of each kind of picture, the fullest among them. */
export const SAMPLES = {
  panel: () => panelPicture(board({ ...enemy, chosen: [13] }, "Enemy waters"), board(own, "Your waters")),
  sinking: () => panelPicture(board(sinking, "Воды противника"), board(own, "Ваши воды")),
  quick: () =>
    panelPicture(
      board(seaAfter(quick, [0, 33, 26, 45]), "Enemy waters", quick),
      board(seaAfter(quick, [5, 12], true), "Your waters", quick),
    ),
  late: () => panelPicture(board(ragged(7), "Enemy waters", seabattle), board(ragged(4), "Your waters")),
  hunt: () => panelPicture(board(seaAfter(seabattle, [0, 44, 45, 65, 33, 18, 92]), "Daily hunt", seabattle)),
  party: () =>
    partyPicture(
      {
        title: "Round 12",
        sea: {
          ...crowded,
          latest: [14, 52, 66],
          ships: [
            ...crowded.ships.map((ship) => ({ ...ship, seat: seatAt(ship.cells[0]!) })),
            { ...own.ships[2]!, seat: 2 },
          ],
          owners: crowded.marks.map((mark, cell) => (mark && mark !== "miss" ? seatAt(cell) : undefined)),
        },
      },
      [0, 1, 2, 3, 4, 5].map((seat) => ({ seat, points: 12 - seat * 2, isAfloat: seat < 4 })),
      2,
    ),
  editor: () =>
    seaPicture({
      ...editor,
      ships: editor.ships.map((ship) => ({ ...ship, isPicked: ship.index === 5 })),
      clashes: [57],
    }),
  fleet: () => seaPicture(seaAfter(classic, [], true)),
  smallFleet: () => seaPicture(seaAfter(seabattle, [], true)),
  heat: () =>
    seaPicture({
      ...enemy,
      latest: [],
      chosen: [47],
      heat: {
        best: 13,
        shares: allCells(10).map(
          (cell) => 1 / (1 + Math.hypot((cell % 10) - 3, Math.floor(cell / 10) - 1) / 3),
        ),
      },
    }),
  duel: () =>
    duelPicture([board(enemy, "Ada’s waters"), board(sinking, "Grace Brewster Murray Hopper’s waters")], 0),
  victory: () =>
    endingPicture({
      mood: "victory",
      title: "VICTORY",
      subtitle: "Ada beat the Admiral",
      boards: [board(ragged(11), "Enemy waters"), board(ragged(4), "Your waters")],
      figures,
    }),
  defeat: () =>
    endingPicture({
      mood: "defeat",
      title: "ПОРАЖЕНИЕ",
      subtitle: "Ракеты кончились",
      boards: [board(own, "")],
      figures,
    }),
  neutral: () =>
    endingPicture({
      mood: "neutral",
      title: "No winner",
      boards: [board(full, "Ada"), board(full, "Grace")],
    }),
  stats: () =>
    statsPicture({
      title: "Ada",
      subtitle: "Service record",
      figures,
      records: ["Duels", "Solo", "Hunts", "Daily"].map((label, index) => ({
        label,
        summary: `${12 - index * 4} of 20 won`,
        won: 12 - index * 4,
        played: 20,
        form: [true, false, true, true, false].slice(index),
      })),
    }),
  daily: () =>
    dailyPicture({
      mood: "victory",
      title: "Ada",
      subtitle: "Daily hunt, 25 December",
      figures,
      caption: "Each missile, in the order fired",
      results: Array.from("mmhhsmmmmhmhhsmmsmmmmmhsmmmhmhsmmmmsmhsmmmmmhsmmmsmms", (letter) =>
        letter === "m" ? "miss" : letter === "h" ? "hit" : "sunk",
      ),
    }),
  podium: () =>
    podiumPicture({
      title: "Ada wins!",
      subtitle: "After 19 rounds",
      placings: ["Ada", "Григорий", "🔥 Zoë 🔥", "Admiral", "山田", "W".repeat(32)].map((name, seat) => ({
        rank: seat + 1,
        name: [name, `Player ${seat + 1}`],
        score: `${12 - seat * 2} points`,
        seat: 5 - seat,
      })),
    }),
};
