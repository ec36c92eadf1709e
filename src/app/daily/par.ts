import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { chooseShot } from "../../game/ai/computer.ts";
import type { Fleet } from "../../game/board/fleet.ts";
import { formatFleet } from "../../game/notation/fleet.ts";
import { seededRandom } from "../../game/random.ts";
import { HUNT_RULES } from "../../game/board/rules.ts";
import { survey, type FleetUnderFire, withShot } from "../../game/board/waters.ts";

/** The missiles that the admiral needs for a hunt's fleet. */
export function parOf(fleet: Fleet): Promise<number> {
  return pars.forceFetch(formatFleet(fleet), { context: fleet });
}

const pars = new LRUCache<string, number, Fleet>({
  max: 1000,
  fetchMethod: (_key, _old, { context: fleet }) => playOut({ fleet, shots: [] }),
});

/** The seed is fixed, so that everyone is shown the same figure. */
async function playOut(waters: FleetUnderFire): Promise<number> {
  const random = seededRandom(1);
  for (let chart = survey(HUNT_RULES, waters); chart.afloat.length > 0; chart = survey(HUNT_RULES, waters)) {
    waters = withShot(waters, chooseShot("admiral", chart, random));
    await setImmediate();
  }
  return waters.shots.length;
}
