import { awaited, chartFor, hasBegun, shotsFired } from "../game/battle.ts";
import type { Chart } from "../game/chart.ts";
import { huntChart } from "../game/hunt.ts";
import { HUNT_RULES, type Ruleset, RULESETS } from "../game/rules.ts";
import { type Seat, SEATS } from "../game/seats.ts";
import type { Player } from "../game/terms.ts";
import type { Duel, Game } from "../store/game-records.ts";

/** Takes the seat of a player who asked to be forgotten. No account has this id. */
export const FORGOTTEN: Player = { id: "", name: "" };

/** The person in a seat, or invited to it. */
export function playerAt(game: Game, seat: Seat): Player | undefined {
  const player = seat === 0 ? game.owner : game.mode === "duel" ? game.opponent : undefined;
  return player?.id === FORGOTTEN.id ? undefined : player;
}

export function playersOf(game: Game): Player[] {
  return SEATS.flatMap((seat) => playerAt(game, seat) ?? []);
}

/** An invitee has no seat until they accept. */
export function seatOf(game: Game, playerId: string): Seat | undefined {
  if (game.owner.id === playerId) return 0;
  return game.mode === "duel" && game.accepted && game.opponent?.id === playerId ? 1 : undefined;
}

export function isChallenge(game: Game): boolean {
  return game.mode === "duel" && !game.accepted && !game.ending;
}

export function isLiveDuel(game: Game): boolean {
  return game.mode === "duel" && game.accepted && !game.ending;
}

export function rulesOf(game: Game): Ruleset {
  return game.mode === "hunt" ? HUNT_RULES : RULESETS[game.battle.rules];
}

export function chartOfSeat(game: Game, seat: Seat): Chart {
  return game.mode === "hunt" ? huntChart(game.hunt) : chartFor(game.battle, seat);
}

/** What a shot's button carries, to tell whether the game has moved on since it was drawn. */
export function shotCount(game: Game): number {
  return game.mode === "hunt" ? game.hunt.shots.length : shotsFired(game.battle);
}

export function awaitedIn(duel: Duel): Seat[] {
  return isLiveDuel(duel) ? awaited(duel.battle) : [];
}

/** Goes up whenever a duel starts to wait for something new. */
export function stepOf({ accepted, battle, ending }: Duel): number {
  return Number(accepted) + Number(hasBegun(battle)) + shotsFired(battle) + Number(ending !== undefined);
}
