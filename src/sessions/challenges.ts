import { newBattle } from "../game/battle.ts";
import { dealFleet } from "../game/deal.ts";
import { pick } from "../game/random.ts";
import type { Refusal } from "../game/refusals.ts";
import { type RulesetId, RULESETS } from "../game/rules.ts";
import { pairOf, type Seat, SEATS } from "../game/seats.ts";
import type { Player } from "../game/terms.ts";
import type { Pace } from "../game/time.ts";
import type { BoardView, PanelView } from "./styled.ts";
import { appearances, type Duel, invitations } from "../store/game-records.ts";
import { newWait } from "./clock.ts";
import { enter, gameIn, loadGame, newGame } from "./games.ts";
import { giveUp } from "./moves.ts";
import { type Outcome, refused } from "./outcome.ts";
import { advance, finish } from "./progress.ts";
import { isChallenge, isLiveDuel, seatOf } from "./seats.ts";
import { type Actor, perform, type Sessions, type Work } from "./sessions.ts";
import { boardView, panelView } from "./views.ts";

export interface Terms {
  readonly opponent: Player | undefined;
  readonly rules: RulesetId;
  readonly extraShot: boolean;
  readonly pace: Pace;
}

/** A duel as one of its players, and its channel, should now see it. */
export interface Seated {
  readonly kind: "challenged" | "accepted";
  readonly view: PanelView;
  readonly board: BoardView;
}

export async function challenge(sessions: Sessions, actor: Actor, terms: Terms): Promise<Seated | Outcome> {
  const limit = sessions.limits.challenges.spend(actor.player.id, sessions.now());
  if (limit) return { refusal: { why: "too-fast", ...limit } };
  return perform(sessions, actor.player.id, actor, (work) =>
    issue(work, actor, terms, pick(work.random, SEATS)),
  );
}

export async function issue(work: Work, actor: Actor, terms: Terms, first: Seat): Promise<Seated | Outcome> {
  const busy = await makeRoom(work, actor);
  if (busy) return busy;

  const { opponent, rules, extraShot, pace } = terms;
  const fleets = pairOf(() => dealFleet(RULESETS[rules], work.random));
  const duel = await advance<Duel>(work, {
    ...(await newGame(work, actor)),
    mode: "duel",
    opponent,
    accepted: false,
    pace,
    battle: newBattle(rules, extraShot, first, fleets),
    explained: false,
    wait: newWait(work.now),
  });
  await enter(work, actor.player.id, duel, "duel");
  if (opponent) {
    work.records.add(invitations.at(opponent.id, duel.venue.channelId, duel.id), true);
    work.records.add(appearances.at(opponent.id, duel.id), true);
  }
  return { kind: "challenged", view: await panelView(work, duel, 0), board: await boardView(work, duel) };
}

/** A player has one duel in a channel: a challenge of theirs gives way, a duel under way does not. */
async function makeRoom(work: Work, { player, venue }: Actor): Promise<Outcome | undefined> {
  const duel = await gameIn(work.records, player.id, venue.channelId, "duel");
  if (duel && isChallenge(duel)) await finish(work, duel, "withdrawn");
  if (!duel || !isLiveDuel(duel)) return undefined;
  return {
    view: await panelView(work, duel, seatOf(duel, player.id) ?? 0),
    refusal: { why: "already-dueling" },
  };
}

function pingKey({ venue }: Actor, inviteeId: string): string {
  return `${inviteeId}:${venue.guildId ?? venue.channelId}`;
}

/** Whether a new challenge may ping its invitee. It may again as soon as they accept one. */
export function mayPing(sessions: Sessions, challenger: Actor, inviteeId: string): boolean {
  return sessions.limits.pings.spend(pingKey(challenger, inviteeId), sessions.now()) === undefined;
}

export function allowPings(sessions: Sessions, invitee: Actor): void {
  sessions.limits.pings.restore(pingKey(invitee, invitee.player.id));
}

export function acceptChallenge(sessions: Sessions, actor: Actor, gameId: string): Promise<Seated | Outcome> {
  return perform(sessions, gameId, actor, async (work) => {
    const duel = await loadGame(work, gameId);
    return duel?.mode === "duel" ? takeSeat(work, actor, duel) : refused("game-gone");
  });
}

export async function takeSeat(work: Work, actor: Actor, offer: Duel): Promise<Seated | Outcome> {
  const { player } = actor;
  const seat = seatOf(offer, player.id);
  // A double tap, or a lost answer: they get their panel, and nothing happens twice.
  if (offer.accepted && seat !== undefined) return { view: await panelView(work, offer, seat) };
  if (!isChallenge(offer)) return closed(offer);
  if (seat === 0) return refused("own-challenge");
  if (offer.opponent && offer.opponent.id !== player.id) return refused("not-invited");
  const busy = await makeRoom(work, actor);
  if (busy) return busy;

  const duel = await advance(work, { ...offer, opponent: player, accepted: true });
  await enter(work, player.id, duel, "duel");
  return { kind: "accepted", view: await panelView(work, duel, 1), board: await boardView(work, duel) };
}

function closed(duel: Duel): { refusal: Refusal } {
  return refused(duel.accepted ? "challenge-taken" : "challenge-closed");
}

/** Cancel, from seat 0, or Decline, from seat 1. */
export function callOff(
  sessions: Sessions,
  actor: Actor,
  gameId: string,
  seat: Seat,
): Promise<{ board: BoardView; view: PanelView | undefined } | { refusal: Refusal }> {
  return perform(sessions, gameId, actor, async (work) => {
    const offer = await loadGame(work, gameId);
    if (offer?.mode !== "duel") return refused("game-gone");
    if (!isChallenge(offer)) return closed(offer);
    if ([offer.owner, offer.opponent][seat]?.id !== actor.player.id) {
      if (seat === 0) return refused("not-challenger");
      return refused(offer.owner.id === actor.player.id ? "own-challenge" : "not-invited");
    }
    const duel = await giveUp(work, offer, seat);
    return {
      board: await boardView(work, duel),
      view: seat === 0 ? await panelView(work, duel, 0) : undefined,
    };
  });
}

/** The challenges that wait for this player's answer in this channel, oldest first. */
export function invitationsFor(sessions: Sessions, actor: Actor): Promise<BoardView[]> {
  const { player, venue } = actor;
  return perform(sessions, player.id, actor, async (work) => {
    const duels: Duel[] = [];
    for await (const keys of work.store.keys(invitations.under(player.id, venue.channelId))) {
      const games = await Promise.all(keys.map((key) => loadGame(work, invitations.partsOf(key)[2])));
      duels.push(...games.filter((game) => game?.mode === "duel"));
    }
    return Promise.all(
      duels.toSorted((a, b) => a.wait.since - b.wait.since).map((duel) => boardView(work, duel)),
    );
  });
}

/** For a moderator. False when that player has no duel or challenge here. */
export function endDuelOf(sessions: Sessions, moderator: Actor, playerId: string): Promise<boolean> {
  return perform(sessions, playerId, moderator, async (work) => {
    const duel = await gameIn(work.records, playerId, moderator.venue.channelId, "duel");
    if (!duel || duel.ending) return false;
    await finish(work, duel, "moderated");
    return true;
  });
}
