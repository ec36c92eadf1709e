import type { Cell } from "../../game/board/grid.ts";
import type { Action, Typed } from "../../game/match/actions.ts";
import { isPlaying, heldSeat } from "../../game/match/match.ts";
import { chartToAimBy } from "../../game/match/seas.ts";
import { shotsAllowed } from "../../game/match/turns.ts";
import { suggestShots } from "../../game/board/suggestions.ts";
import type { Game } from "../../store/records/games.ts";
import { act } from "./act.ts";
import { gameIn, saveGame, withGame } from "../games/games.ts";
import { type Outcome, refused } from "../games/outcome.ts";
import type { Actor, Saved, App } from "../core/app.ts";

// A typed command names no game, so one is chosen for it.

type Intent = "place" | "fire" | "look";

interface Candidates {
  readonly duel: Game | undefined;
  readonly own: Game | undefined;
}

async function candidates({ store: records, report }: App, { player, venue }: Actor): Promise<Candidates> {
  const find = (slot: "duel" | "private"): Promise<Game | undefined> =>
    gameIn({ records, report }, player.id, venue.channelId, slot);
  const duel = await find("duel");
  return { duel, own: duel && isPlaying(duel.match, player.id) ? undefined : await find("private") };
}

/** The public game while one is under way, else whichever suits the intent best. */
function choose({ duel, own }: Candidates, intent: Intent): Game | undefined {
  const latest = [duel, own]
    .filter((game) => game !== undefined)
    .toSorted((a, b) => b.touchedAt - a.touchedAt);
  const open = latest.filter(({ match }) => !match.ending);
  const suits = (game: Game): boolean =>
    intent === "place" ? game.match.seats[0]?.status === "placing" : intent === "look" || game === own;
  return open.find(suits) ?? open[0] ?? latest[0];
}

export async function actOnCurrent(
  app: App,
  actor: Actor,
  intent: Intent,
  action?: Action,
): Promise<Saved<Outcome>> {
  const found = await candidates(app, actor);
  const game = choose(found, intent);
  if (!game) return { ...refused("no-game"), changes: [] };

  // A shot typed for a duel that has just ended must not spend a missile of their hunt. They are told once.
  const { duel } = found;
  if (action?.kind === "fire-typed" && game !== duel && duel && endedInPlaySince(duel, game)) {
    const touchedAt = Math.max(app.now(), duel.touchedAt + 1);
    await withGame(app, game.id, (context, own) => saveGame(context, { ...own, touchedAt }));
    return { ...(await act(app, actor, duel.id)), refusal: { why: "duel-over" } };
  }
  return act(app, actor, game.id, action);
}

function endedInPlaySince(duel: Game, own: Game): boolean {
  return (
    !own.match.ending &&
    duel.match.phase === "firing" &&
    !!duel.match.ending &&
    duel.touchedAt > own.touchedAt
  );
}

/** Each suggestion is a cell or, for a salvo, the cells typed so far and one more. */
export async function suggestTargets(app: App, actor: Actor, typed: Typed): Promise<Cell[][]> {
  const match = choose(await candidates(app, actor), "fire")?.match;
  const seat = match && heldSeat(match, actor.player.id);
  if (!match || match.ending || seat === undefined) return [];
  return suggestShots(chartToAimBy(match, seat), typed.text, shotsAllowed(match, seat), typed.vocabularies);
}
