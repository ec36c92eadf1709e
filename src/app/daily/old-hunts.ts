import { fleetOf } from "../../game/match/seas.ts";
import { QUARRY } from "../../game/match/setup.ts";
import { dayOf } from "../../game/time.ts";
import { migrations } from "../../store/migrations/ladder.ts";
import { attempts, secrets } from "../../store/records/players.ts";
import { RecordError } from "../../store/table.ts";
import { type App, transact } from "../core/app.ts";
import { loadGame } from "../games/games.ts";
import { daysIn } from "../settings/calendar.ts";
import { keepForToday } from "./editions.ts";

/**
 * Up to format 2 the daily was a hunt. Where someone has begun today's, it stays one for the day, so that all in a
 * table have played the same game. This runs once, at the first start after the upgrade.
 */
export async function keepBegunHunts(app: App): Promise<void> {
  const { store } = app;
  if (await store.get(migrations.at("daily"))) return;
  for await (const [playerId, scope, day] of store.keysIn(attempts)) {
    // No server's date is more than a day behind.
    if (Number(day) < dayOf(app.now()) - 1) continue;
    await transact(app, scope, async (context) => {
      const game = await loadGame(
        context,
        (await context.records.get(attempts.at(playerId, scope, day))) ?? "",
      );
      if (
        game?.match.terms.mode !== "hunt" ||
        (await daysIn(context, game.venue.guildId)).day !== Number(day)
      )
        return;
      await keepForToday(context, game.venue, { mode: "hunt", fleet: fleetOf(game.match, QUARRY)! });
    }).catch((error: unknown) => {
      // One unreadable record must not keep the bot from starting.
      if (!(error instanceof RecordError)) throw error;
      app.report(error);
    });
  }
  await store.transact(async (records) => {
    // Each day's hunt was derived from it.
    records.delete(secrets.at("daily"));
    records.put(migrations.at("daily"), true);
  });
}
