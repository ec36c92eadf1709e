import type { RulesetId } from "../board/rules.ts";

/** The admiral's mean shots to sink a uniformly dealt fleet, as `npm run arena` measures them. */
export const USUAL_SHOTS: Readonly<Record<RulesetId, number>> = {
  quick: 23.2,
  classic: 43.9,
  armada: 49.3,
  seabattle: 55.5,
};
