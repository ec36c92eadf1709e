import type { Player } from "../../game/terms.ts";
import { appearances, games } from "../../store/records/games.ts";
import { names } from "../../store/records/names.ts";
import { careers } from "../../store/records/players.ts";
import { entries } from "../../store/records/tournaments.ts";
import { type ActionContext, type Actor, type App, reading, transact } from "../core/app.ts";
import { scopeOf, serverOf } from "../core/venues.ts";
import type { Change } from "../core/changes.ts";
import { findGame, readIfSound } from "../games/lookup.ts";
import { redraw } from "../play/act.ts";
import { touchHome } from "../settings/noticeboard.ts";
import { findTournament, saveTournament } from "../tournaments/records.ts";

// Tables look names up as they are shown. Games and tournaments are drawn at every move, so they keep copies.
const COPIES = [
  [appearances, renameInGame],
  [entries, renameInTournament],
] as const;

/**
 * Follows a change of name, which Discord tells only with a tap. Any other tap costs one read. It adds to `changes`
 * as it goes, since a failure may come after some have been saved.
 */
export async function followRename(app: App, actor: Actor, changes: Change[]): Promise<void> {
  const { player, venue } = actor;
  const scope = scopeOf(venue);
  const ref = names.at(player.id, scope);
  const known = await app.store.get(ref);
  if (known ? isSameName(known, player) : !(await isKnown(app, player.id))) return;

  for (const [index, rename] of COPIES)
    for await (const keys of app.store.keys(index.under(player.id))) {
      const saves = keys.map(async (key) => {
        const [, id] = index.partsOf(key);
        const saved = await transact(app, id, (context) => rename(context, id, scope, player));
        changes.push(...saved.changes);
      });
      // Together, so that they share a commit. None may outlast a failure's answer.
      await Promise.allSettled(saves);
      await Promise.all(saves);
    }
  // Last, so that after a failure the next tap takes it up again.
  await transact(app, player.id, async (context) => {
    context.records.put(ref, player);
    await touchHome(context, serverOf(venue));
  });
}

function isSameName(known: Player, player: Player): boolean {
  return known.name === player.name && known.username === player.username;
}

/** Whether someone with no stored name has played, as under formats 1 and 2, or been challenged. An onlooker's name is not stored. */
async function isKnown(app: App, id: string): Promise<boolean> {
  const career = await readIfSound(reading(app), careers.at(id));
  return career?.record !== undefined || (await app.store.firstKeys(appearances.under(id), 1)).length > 0;
}

async function renameInGame(
  context: ActionContext,
  id: string,
  scope: string,
  player: Player,
): Promise<void> {
  const game = await findGame(context, id);
  if (!game || scopeOf(game.venue) !== scope) return;
  const seats = game.match.seats.map((seat) => {
    const { commander } = seat;
    const isStale =
      commander.kind === "person" && commander.id === player.id && !isSameName(commander, player);
    return isStale ? { ...seat, commander: { ...commander, ...player } } : seat;
  });
  if (seats.every((seat, at) => seat === game.match.seats[at])) return;
  const match = { ...game.match, seats };
  // A finished game's messages stay as they were posted. Its Review and its rematch take the new name.
  if (match.ending) context.records.put(games.at(id), { ...game, match });
  else await redraw(context, { ...game, match });
}

async function renameInTournament(
  context: ActionContext,
  id: string,
  scope: string,
  player: Player,
): Promise<void> {
  const record = await findTournament(context, id);
  if (!record || record.tournament.ending || scopeOf(record.venue) !== scope) return;
  const { organiser, entrants, revision } = record.tournament;
  const tournament = {
    ...record.tournament,
    organiser: organiser?.id === player.id ? player : organiser,
    entrants: entrants.map((entrant) => (entrant.player.id === player.id ? { ...entrant, player } : entrant)),
    revision: revision + 1,
  };
  await saveTournament(context, { ...record, tournament });
}
