import fc from "fast-check";
import { openCells } from "../../src/game/board/chart.ts";
import { dealFleet } from "../../src/game/board/deal.ts";
import { adjust } from "../../src/game/board/editor.ts";
import { clashesOf, shipsOf } from "../../src/game/board/fleet.ts";
import { chartFor } from "../../src/game/match/seas.ts";
import { shotsFired } from "../../src/game/match/turns.ts";
import { publicView } from "../../src/game/modes/battle.ts";
import { missilesLeft, newHunt } from "../../src/game/modes/hunt.ts";
import { pick, seededRandom } from "../../src/game/random.ts";
import { HUNT_RULES, type RulesetId, RULESETS } from "../../src/game/board/rules.ts";
import { BOTH_SIDES, pairOf } from "../../src/game/sides.ts";
import { type Commander, DIFFICULTIES, END_REASONS, type Player } from "../../src/game/terms.ts";
import type { BattleView, HuntView, PanelView } from "../../src/game/views/match.ts";
import { at, begin, take, turnOf } from "../game/match/playing.ts";

/** Each is the worst of Discord's 32 characters for one limit: nodes, length, bytes. */
export const LONGEST_NAMES = [
  "🦑".repeat(32),
  "*".repeat(32),
  "@".repeat(32),
  "𐤀".repeat(32),
  "❤".repeat(32),
];

export const anyPlayer: fc.Arbitrary<Player> = fc
  .constantFrom(...LONGEST_NAMES)
  .map((name) => ({ id: "1".repeat(19), name }));

const RESULT = {
  totals: { played: 99_999, won: 9999 },
  rating: { before: 1000, after: 1138, provisional: true },
};

const headerOf = ({ gameId, commanders, phase, pace, deadline, ending }: BattleView) => ({
  gameId,
  commanders,
  phase,
  pace,
  deadline,
  ending,
});

/** The views of a battle at any point of its life, played at random. */
export function anyBattle(rulesId: RulesetId, players: fc.Arbitrary<Player>) {
  const rules = RULESETS[rulesId];
  const choices = fc.record({ seed: fc.nat(), players: fc.tuple(players, players) });
  return fc.noBias(choices).map(({ seed, players: [challenger, invitee] }) => {
    const random = seededRandom(seed);
    const stage = pick(random, ["lobby", "placing", "firing", "firing", "sunk"] as const);
    const phase = stage === "sunk" ? "firing" : stage;
    const dealt = pairOf(() => dealFleet(rules, random));
    let battle = begin(rulesId, {
      firing: random() < 0.5 ? "extra-shot" : "single",
      first: pick(random, BOTH_SIDES),
      fleets: dealt,
    });
    const sides = pairOf((seat) => {
      const ready = phase === "firing" || random() < 0.3;
      return { ready, fleet: ready ? dealt[seat] : adjust(rules, dealt[seat], 0, "turn") };
    });
    const shots = stage === "sunk" ? Infinity : stage === "firing" ? random() ** 2 * 150 - 5 : 0;
    while (shotsFired(battle) < shots && !battle.ending) {
      const seat = turnOf(battle);
      battle = take(battle, seat, { kind: "fire", cells: [pick(random, openCells(chartFor(battle, seat)))] });
    }
    const played = publicView({ id: "z".repeat(9), match: battle }, at());

    const rivals: Commander[] = [
      { kind: "person", ...invitee },
      { kind: "person", ...invitee },
      phase === "lobby" ? { kind: "anyone" } : { kind: "computer", level: "admiral" },
    ];
    const rival = pick(random, rivals);
    const ships = pairOf((seat) => shipsOf(rules, sides[seat].fleet));
    const winner = played.ending?.winner;
    const early = winner === undefined && random() < 0.25;
    const view: BattleView = {
      ...played,
      commanders: [{ kind: "person", ...challenger }, rival],
      phase,
      ready: pairOf((seat) => sides[seat].ready),
      clock:
        rival.kind === "computer"
          ? undefined
          : {
              pace: "slow",
              claimAt: 2e12,
              closeAt: 2e12,
              waiting: 0,
              claimant: random() < 0.5 ? 0 : undefined,
            },
      ending:
        winner === undefined && !early
          ? undefined
          : {
              reason: early ? pick(random, END_REASONS.slice(2)) : "sunk",
              winner: early && random() < 0.5 ? pick(random, BOTH_SIDES) : winner,
              counted: !early,
              by: early && random() < 0.5 ? invitee : undefined,
              fleets: phase === "firing" ? ships : undefined,
              results: [RESULT, RESULT],
            },
    };
    const panels = BOTH_SIDES.filter((seat) => view.commanders[seat].kind === "person").map(
      (seat): PanelView => ({
        ...headerOf(view),
        kind: "battle",
        battle: view,
        side: seat,
        ships: ships[seat],
        clashes: clashesOf(rules, ships[seat]),
        layout: 99_999,
        aim: { cells: [], isSent: false, allowed: 1 },
        missed: 0,
      }),
    );
    return { battle: view, panels };
  });
}

export function anyHunt(players: fc.Arbitrary<Player>): fc.Arbitrary<HuntView> {
  return fc.noBias(fc.tuple(fc.nat(), players)).map(([seed, player]) => {
    const random = seededRandom(seed);
    const [difficulty, hidden] = [pick(random, DIFFICULTIES), dealFleet(HUNT_RULES, random)];
    let hunt = newHunt(player, difficulty, hidden, 0);
    const fleet = shipsOf(HUNT_RULES, hidden);
    const [shots, skill] = [random() * 120 - 5, random() / 2];
    while (shotsFired(hunt) < shots && !hunt.ending) {
      const open = openCells(chartFor(hunt, 0));
      const sure = open.filter((cell) => fleet.some(({ cells }) => cells.includes(cell)));
      hunt = take(hunt, 0, { kind: "fire", cells: [pick(random, random() < skill ? sure : open)] });
    }
    const isDaily = random() < 0.5;
    const reason = hunt.ending?.reason ?? (random() < 0.2 ? "resigned" : undefined);
    return {
      kind: "hunt",
      gameId: "z".repeat(9),
      player,
      difficulty,
      daily: isDaily ? { day: 20_000, nextAt: 2e12 } : undefined,
      chart: chartFor(hunt, 0),
      missiles: missilesLeft(hunt),
      ending: reason && {
        reason,
        totals: RESULT.totals,
        fleet: isDaily ? undefined : fleet,
        daily: isDaily ? { par: 55, streak: 999 } : undefined,
      },
    };
  });
}
