import { chartFor, hasBegun, latestVolleys, shotsFired } from "../game/battle.ts";
import { clashesOf, shipsOf } from "../game/fleet.ts";
import { huntChart, missilesLeft } from "../game/hunt.ts";
import { HUNT_RULES, RULESETS } from "../game/rules.ts";
import { pairOf, type Seat } from "../game/seats.ts";
import { DAY, dayOf } from "../game/time.ts";
import type { BoardView, HuntView, PanelView, PlayerView } from "./styled.ts";
import type { BattleView, Commander } from "../game/views.ts";
import type { Duel, Game, HuntGame, Solo } from "../store/game-records.ts";
import { claimant, closesAt, deadline, waitingSeat } from "./clock.ts";
import { DEFAULT_STYLE, styleOf } from "./preferences.ts";
import { playerAt, playersOf, stepOf } from "./seats.ts";
import type { Work } from "./sessions.ts";

// Every field is named: spreading a game would leak its fleets, and still compile.

export function commanderAt(game: Duel | Solo, seat: Seat): Commander {
  const player = playerAt(game, seat);
  if (player) return { kind: "person", id: player.id, name: player.name };
  if (game.mode === "solo") return { kind: "computer", level: game.level };
  return { kind: seat === 1 && !game.opponent ? "anyone" : "forgotten" };
}

/** A step counts twice because it takes back the offer to claim. Moving ships counts for nothing. */
function revisionOf(duel: Duel): number {
  const ready = duel.battle.sides.filter((side) => side.ready).length;
  return 2 * stepOf(duel) + ready + Number(duel.wait.claimOffered);
}

export function battleView(work: Work, game: Duel | Solo): BattleView {
  const { battle, ending } = game;
  const rules = RULESETS[battle.rules];
  const duel = game.mode === "duel" ? game : undefined;
  const phase = duel?.accepted === false ? "challenge" : hasBegun(battle) ? "firing" : "placing";
  const charts = pairOf((seat) => chartFor(battle, seat));
  return {
    gameId: game.id,
    revision: duel ? revisionOf(duel) : 0,
    rules,
    extraShot: battle.extraShot,
    commanders: pairOf((seat) => commanderAt(game, seat)),
    phase,
    ready: pairOf((seat) => battle.sides[seat].ready),
    turn: battle.turn,
    shotsFired: shotsFired(battle),
    charts,
    latest: latestVolleys(battle, charts).map(({ seat, shots }) => ({ side: seat, shots })),
    clock: duel && {
      pace: duel.pace,
      claimAt: deadline(work, duel, "claim"),
      closeAt: closesAt(work, duel),
      waiting: waitingSeat(duel),
      claimant: claimant(work, duel),
    },
    ending: ending && {
      reason: ending.reason,
      winner: ending.winner,
      counted: ending.counted,
      fleets: phase === "firing" ? pairOf((seat) => shipsOf(rules, battle.sides[seat].fleet)) : undefined,
      results: ending.results,
    },
  };
}

/** Both players must be able to read the board, so either one's need for text decides. */
export async function boardView(work: Work, duel: Duel, battle = battleView(work, duel)): Promise<BoardView> {
  const styles = await Promise.all(playersOf(duel).map(({ id }) => styleOf(work.records.unchecked, id)));
  return { battle, style: styles.find(({ theme }) => theme === "text") ?? DEFAULT_STYLE };
}

export async function panelView(
  work: Work,
  game: Duel | Solo,
  seat: Seat,
  battle = battleView(work, game),
): Promise<PanelView> {
  const { fleet, layout, ready } = game.battle.sides[seat];
  const ships = shipsOf(battle.rules, fleet);
  const player = playerAt(game, seat);
  const style = player ? await styleOf(work.records.unchecked, player.id) : DEFAULT_STYLE;
  return {
    kind: "battle",
    battle,
    style,
    side: seat,
    ships,
    clashes: ready ? [] : clashesOf(battle.rules, ships),
    layout,
  };
}

export async function huntView(work: Work, game: HuntGame): Promise<HuntView> {
  const { hunt, daily, ending } = game;
  const isSecret = daily !== undefined && daily.day >= dayOf(work.now);
  return {
    kind: "hunt",
    gameId: game.id,
    style: await styleOf(work.records.unchecked, game.owner.id),
    player: game.owner,
    difficulty: hunt.difficulty,
    daily: daily && { day: daily.day, nextAt: isSecret ? (daily.day + 1) * DAY : undefined },
    chart: huntChart(hunt),
    missiles: missilesLeft(hunt),
    ending: ending && {
      reason: ending.reason,
      totals: ending.results[0].totals,
      fleet: isSecret ? undefined : shipsOf(HUNT_RULES, hunt.fleet),
      daily: ending.results[0].daily,
    },
  };
}

export function playerView(work: Work, game: Game, seat: Seat): Promise<PlayerView> {
  return game.mode === "hunt" ? huntView(work, game) : panelView(work, game, seat);
}
