import { chooseShot } from "../ai/computer.ts";
import { USUAL_SHOTS } from "../ai/usual.ts";
import type { Fleet } from "../board/fleet.ts";
import type { Cell } from "../board/grid.ts";
import type { Random } from "../random.ts";
import type { Hiding } from "../views/review.ts";
import type { Ruleset } from "../board/rules.ts";
import { survey } from "../board/waters.ts";

const GAMES = 24;
/** A fleet is out of the ordinary when it differs by this share of the usual shots: about two standard errors. */
const MARGIN = 0.08;

/** Has the admiral, with no memory, sink a revealed fleet many times. Yields often, so that other games can run. */
export function* rateHiding(rules: Ruleset, fleet: Fleet, random: Random): Generator<void, Hiding> {
  const foundLast = rules.ships.map(() => 0);
  let fired = 0;
  for (let game = 0; game < GAMES; game++) {
    const shots: Cell[] = [];
    let chart = survey(rules, { fleet, shots });
    while (chart.afloat.length > 0) {
      shots.push(chooseShot("admiral", chart, random));
      chart = survey(rules, { fleet, shots });
      if (++fired % 10 === 0) yield;
    }
    foundLast[chart.sunk.at(-1)!.index]!++;
  }
  const [shots, usual] = [fired / GAMES, USUAL_SHOTS[rules.id]];
  const grade = Math.abs(shots - usual) < MARGIN * usual ? "average" : shots > usual ? "well" : "poorly";
  return { shots, usual, grade, safest: rules.ships[foundLast.indexOf(Math.max(...foundLast))]! };
}
