import type { Memory } from "../../game/ai/memory/memory.ts";
import { memoryAfter, recallIn } from "../../game/match/learning.ts";
import { type Match, playerAt } from "../../game/match/match.ts";
import type { RulesetId } from "../../game/board/rules.ts";
import { rulesOf } from "../../game/match/seas.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { levelOf } from "../../game/modes/solo.ts";
import type { ActionContext } from "../core/app.ts";
import type { Game } from "../../store/records/games.ts";
import { memories } from "../../store/records/learning.ts";
import { readIfSound } from "../games/lookup.ts";

export async function memoryOf(
  context: ActionContext,
  playerId: string,
  rules: RulesetId,
): Promise<Memory | undefined> {
  return (await readIfSound(context, memories.at(playerId, rules)))?.record?.memory;
}

function facesAdmiral(match: Match): boolean {
  return modeOf(match).teachesAdmiral && levelOf(match) === "admiral";
}

/** What the computer knows of its opponent in this match. Other matches read nothing. */
export async function memoryFor(context: ActionContext, match: Match): Promise<Memory | undefined> {
  const player = facesAdmiral(match) && !match.ending ? playerAt(match, 0) : undefined;
  return player && memoryOf(context, player.id, rulesOf(match).id);
}

/** Adds a game that has just ended to its player's memory. Its results then tell if memory decided it. */
export async function learnFrom(context: ActionContext, game: Game): Promise<Game> {
  const { match, results } = game;
  // A game that is not counted reveals no fleet.
  const player = modeOf(match).teachesAdmiral && match.ending?.counted ? playerAt(match, 0) : undefined;
  if (!player) return game;
  const rules = rulesOf(match).id;
  const stored = await readIfSound(context, memories.at(player.id, rules));
  if (!stored) return game;

  const memory = stored.record?.memory;
  context.records.put(memories.at(player.id, rules), { rules, memory: memoryAfter(match, memory) });
  const recall = facesAdmiral(match) ? recallIn(match, memory) : undefined;
  return { ...game, results: results?.with(0, { ...results[0], recall }) };
}
