import { modeOf } from "../modes/modes.ts";
import { changed, type Decision, SEATS_CHANGED } from "./actions.ts";
import { leaveLobby } from "./lobby.ts";
import type { Match, Participant, Seat } from "./match.ts";

/** Backs out of any unfinished match. */
export function resign(match: Match, seat: Seat): Decision {
  if (match.phase === "lobby") return leaveLobby(match, seat);
  return changed(modeOf(match).resign(match, seat), SEATS_CHANGED);
}

/** Takes a person's id and name out of a match that they are no longer playing. */
export function forget(match: Match, playerId: string): Decision {
  const { ending } = match;
  const seats = match.seats.map((each): Participant => {
    const { commander } = each;
    return commander.kind === "person" && commander.id === playerId
      ? { ...each, commander: { kind: "forgotten" } }
      : each;
  });
  return changed(
    { ...match, seats, ending: ending?.by?.id === playerId ? { ...ending, by: undefined } : ending },
    SEATS_CHANGED,
  );
}
