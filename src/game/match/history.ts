import type { Match, Turn } from "./match.ts";

/** A match before its first shot, and after each shot, salvo or round. All keep its ending, and so show what that shows. */
export function historyOf(match: Match): Match[] {
  const landsTogether = match.terms.firing === "salvo" || match.terms.firing === "together";
  const stagesOf = (turn: Turn): Turn[] =>
    landsTogether ? [turn] : turn.map((_, at) => turn.slice(0, at + 1));
  const logs = match.log.flatMap((turn, at) =>
    stagesOf(turn).map((stage) => [...match.log.slice(0, at), stage]),
  );
  return [[], ...logs].map((log) => ({ ...match, log }));
}
