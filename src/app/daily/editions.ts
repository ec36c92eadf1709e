import { setImmediate } from "node:timers/promises";
import type { Fleet } from "../../game/board/fleet.ts";
import { type PuzzlePool, tryPuzzle } from "../../game/puzzle/deal.ts";
import { sizeOn } from "../../game/puzzle/sizes.ts";
import type { Random } from "../../game/random.ts";
import type { PuzzleSize } from "../../game/terms.ts";
import { type DailyFleet, dailyFleets } from "../../store/records/calendar.ts";
import type { Venue } from "../../store/records/games.ts";
import type { Ref } from "../../store/table.ts";
import type { ActionContext } from "../core/app.ts";
import { setTimer } from "../core/timers.ts";
import { scopeOf } from "../core/venues.ts";
import { atDayEnd, daysIn } from "../settings/calendar.ts";

/** Other people's taps are answered between its tries. */
export async function dealPuzzle(size: PuzzleSize, pool: PuzzlePool, random: Random): Promise<Fleet> {
  for (;;) {
    const fleet = tryPuzzle(size, pool, random);
    if (fleet) return fleet;
    await setImmediate();
  }
}

export function dailyFleetAt(venue: Venue, day: number): Ref<DailyFleet> {
  return dailyFleets.at(venue.guildId ?? "", String(day), scopeOf(venue));
}

/** Dealt for the day's first player, and stored, so that no restart, shard or release can change it. */
export async function todaysFleet(context: ActionContext, venue: Venue, day: number): Promise<DailyFleet> {
  const stored = await context.records.get(dailyFleetAt(venue, day));
  if (stored) return stored;
  const size = sizeOn(day);
  const dealt = { mode: "puzzle", size, fleet: await dealPuzzle(size, "daily", context.random) } as const;
  await keepForToday(context, venue, dealt);
  return dealt;
}

export async function keepForToday(context: ActionContext, venue: Venue, fleet: DailyFleet): Promise<void> {
  const today = await daysIn(context, venue.guildId);
  context.records.put(dailyFleetAt(venue, today.day), fleet);
  setTimer(context, atDayEnd("daily-fleets", venue.guildId, today));
}
