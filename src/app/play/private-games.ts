import { dealFleet } from "../../game/board/deal.ts";
import type { Seat } from "../../game/match/match.ts";
import { HUNT_RULES } from "../../game/board/rules.ts";
import { newHunt } from "../../game/modes/hunt.ts";
import { viewFor } from "../../game/modes/modes.ts";
import { newPuzzle } from "../../game/modes/puzzle.ts";
import { EXAMPLE } from "../../game/puzzle/example.ts";
import { sizeOn } from "../../game/puzzle/sizes.ts";
import type { PuzzleRulesView } from "../../game/views/puzzle.ts";
import { newSolo } from "../../game/modes/solo.ts";
import { DAILY_DIFFICULTY, type GameRequest } from "../../game/terms.ts";
import type { PlayerView } from "../../game/views/match.ts";
import { privateGameIn } from "../games/places.ts";
import { memoryOf } from "../players/memory.ts";
import { savePreferences } from "../settings/preferences.ts";
import type { Game } from "../../store/records/games.ts";
import { apply } from "./act.ts";
import { daysIn } from "../settings/calendar.ts";
import { attemptOf, editionAt, findAttempt, newDaily, asOfNow } from "../daily/daily.ts";
import { dailyFleetAt, dealPuzzle, todaysFleet } from "../daily/editions.ts";
import { newGame, newGameId, saveGame } from "../games/games.ts";
import { type Seen, seenBy } from "../games/outcome.ts";
import { type ActionContext, type Actor, type App, type Saved, timesOf, transact } from "../core/app.ts";

/** The player must choose between the game that they have and the one that they asked for. */
interface ReplacePrompt {
  readonly kind: "replace-prompt";
  readonly unfinished: PlayerView;
  readonly request: GameRequest;
}

export type Start =
  | ReplacePrompt
  | { readonly kind: "rules"; readonly rules: PuzzleRulesView }
  | ({ readonly kind: "game" } & Seen);

export const PRACTICE_RULES: PuzzleRulesView = { example: EXAMPLE, daily: undefined };

/** `replacing` is the unfinished game that the player has agreed to give up. */
export function startPrivateGame(
  app: App,
  actor: Actor,
  request: GameRequest,
  replacing?: string,
): Promise<Saved<Start>> {
  return transact(app, actor.player.id, (context) => begin(context, actor, request, { replacing }));
}

export async function begin(
  context: ActionContext,
  actor: Actor,
  request: GameRequest,
  { replacing, first }: { replacing?: string | undefined; first?: Seat },
): Promise<Start> {
  const { player, venue } = actor;
  const shown = async (game: Game, refusal?: Seen["refusal"]): Promise<Start> => ({
    kind: "game",
    ...(await seenBy(context, actor, game, refusal)),
  });
  const today =
    request.mode === "daily" ? editionAt(venue, (await daysIn(context, venue.guildId)).day) : undefined;
  const attempt = today && (await findAttempt(context.records, player.id, today));
  if (attempt?.match.ending) return shown(await asOfNow(context, attempt), { why: "daily-played" });
  if (today && !attempt && !("hasReadRules" in request)) {
    const { day } = today;
    const dealt = (await context.records.get(dailyFleetAt(venue, day))) ?? {
      mode: "puzzle",
      size: sizeOn(day),
    };
    if (dealt.mode === "puzzle")
      return { kind: "rules", rules: { example: EXAMPLE, daily: { day, size: dealt.size } } };
  }

  const current = await privateGameIn(context, player.id, venue.channelId);
  if (current && !current.match.ending && current.id !== attempt?.id) {
    if (replacing === undefined)
      return { kind: "replace-prompt", unfinished: viewFor(current, 0, timesOf(context, current)), request };
    if (replacing !== current.id) return shown(current, { why: "stale" });
    await apply(context, current, { kind: "resign" }, actor);
  }

  // An attempt begun in another of the server's channels follows the player here.
  const game = attempt
    ? { ...attempt, venue, touchedAt: context.now }
    : await deal(context, actor, request, first);
  if (request.mode === "solo")
    await savePreferences(context.records, player.id, () => ({ lastSolo: request }));
  if (today) context.records.put(attemptOf(player.id, today), game.id);
  return shown(await saveGame(context, game));
}

async function deal(
  context: ActionContext,
  actor: Actor,
  request: GameRequest,
  first: Seat | undefined,
): Promise<Game> {
  const { player, venue } = actor;
  const { now, random } = context;
  const id = await newGameId(context);
  switch (request.mode) {
    case "solo": {
      const memory =
        request.level === "admiral" ? await memoryOf(context, player.id, request.rules) : undefined;
      return newGame(
        id,
        actor,
        newSolo(player, request.level, { ...request, first }, { now, random, memory }),
      );
    }
    case "hunt":
      return newGame(id, actor, newHunt(player, request.difficulty, dealFleet(HUNT_RULES, random), now));
    case "puzzle":
      return newGame(
        id,
        actor,
        newPuzzle(player, request.size, await dealPuzzle(request.size, "practice", random), now),
      );
    case "daily": {
      const daily = await newDaily(context, player.id, venue);
      const dealt = await todaysFleet(context, venue, daily.day);
      const match =
        dealt.mode === "puzzle"
          ? newPuzzle(player, dealt.size, dealt.fleet, now)
          : newHunt(player, DAILY_DIFFICULTY, dealt.fleet, now);
      return { ...newGame(id, actor, match), daily };
    }
  }
}
