import { changed, type Decision, SEATS_CHANGED } from "./actions.ts";
import { ended } from "./endings.ts";
import { leaveLobby } from "./lobby.ts";
import { type Match, type Participant, rivalsOf, type Seat, withParticipant } from "./match.ts";
import { leaders } from "./scores.ts";

/** Backs out of any unfinished match. A party goes on, with their fleet where it lies, while a person has a rival. */
export function resign(match: Match, seat: Seat): Decision {
  if (match.phase === "lobby") return leaveLobby(match, seat);
  if (match.terms.mode !== "party")
    return changed(ended(match, "resigned", rivalsOf(match, seat)), SEATS_CHANGED);

  const rest = withParticipant(match, seat, { status: "gone", aim: undefined });
  const playing = rest.seats.filter(({ status }) => status !== "gone");
  const isDeserted = playing.length < 2 || !playing.some(({ commander }) => commander.kind === "person");
  return changed(isDeserted ? ended(rest, "resigned", leaders(rest)) : rest, SEATS_CHANGED);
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
