import { withoutRival } from "../players/shown-fleets.ts";
import { savePreferences } from "../settings/preferences.ts";
import type { Change } from "../core/changes.ts";
import { eraseFromTournament, withdrawFrom } from "./erase.ts";
import { type ActionContext, type Actor, type Saved, type App, transact } from "../core/app.ts";
import { appearances } from "../../store/records/games.ts";
import { memories, skills } from "../../store/records/learning.ts";
import { names } from "../../store/records/names.ts";
import { careers, preferences, ratings, rivalries } from "../../store/records/players.ts";
import { roleOrganisers, seasonScores, trophies } from "../../store/records/seasons.ts";
import { RecordError, type Table } from "../../store/table.ts";
import { entries } from "../../store/records/tournaments.ts";
import { deleteRating, dropOpponent } from "../players/ladder.ts";
import { deleteTrophy } from "../seasons/champions.ts";
import { eraseFromRole } from "../seasons/role.ts";
import { saveScore } from "../seasons/scores.ts";

/**
 * Erases a player from every record. Each step stands alone, so one that fails can simply be run again. A failure
 * is returned, since the steps before it have changed other players' games.
 */
export async function forget(app: App, actor: Actor): Promise<Saved<{ error?: unknown }>> {
  const { id } = actor.player;
  const changes: Change[] = [];
  let unreadable: RecordError | undefined;

  async function step(key: string, erase: (context: ActionContext) => Promise<void>): Promise<void> {
    try {
      changes.push(...(await transact(app, key, erase)).changes);
    } catch (error) {
      // One unreadable record must not keep all the others.
      if (!(error instanceof RecordError)) throw error;
      unreadable ??= error;
    }
  }

  /** One at a time: resignations all write one career, and none may outlast a failure's answer. */
  async function each<Rest extends [string, ...string[]], T>(
    table: Table<[string, ...Rest], T>,
    erase: (context: ActionContext, ...rest: Rest) => Promise<void>,
  ): Promise<void> {
    for await (const [, ...rest] of app.store.keysIn(table, id))
      await step(rest[0], (context) => erase(context, ...rest));
  }

  try {
    // Before their games, so that they are paired for no more.
    await each(entries, (context, tournamentId) => eraseFromTournament(context, id, tournamentId));
    // Games go next, since resigning them writes to the other records.
    await each(appearances, (context, gameId) => withdrawFrom(context, actor, gameId));
    await each(rivalries, async (context, rivalId) => {
      await dropOpponent(context, rivalId, id);
      await savePreferences(context.records, rivalId, (old) => withoutRival(old, id));
      context.records.delete(rivalries.at(id, rivalId));
      context.records.delete(rivalries.at(rivalId, id));
    });
    await each(ratings, (context, guildId) => deleteRating(context, guildId, id));
    await each(seasonScores, (context, guildId, season) =>
      saveScore(context, id, guildId, Number(season), undefined),
    );
    await each(trophies, async (context, guildId, season) => {
      await deleteTrophy(context, id, guildId, season);
      await eraseFromRole(context, id, guildId);
    });
    await each(roleOrganisers, (context, guildId) => eraseFromRole(context, id, guildId));
    await each(names, async ({ records }, scope) => records.delete(names.at(id, scope)));
    await each(memories, async ({ records }, rules) => records.delete(memories.at(id, rules)));
    for (const ref of [careers.at(id), skills.at(id), preferences.at(id)])
      await step(id, async ({ records }) => records.delete(ref));
    await app.store.purge();
    return { changes, error: unreadable };
  } catch (error) {
    return { changes, error };
  }
}
