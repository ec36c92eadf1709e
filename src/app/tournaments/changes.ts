import { isDeepStrictEqual } from "node:util";
import type { Style } from "../../game/terms.ts";
import { tournamentView } from "../../game/tournament/standings.ts";
import type { Tournament } from "../../game/tournament/tournament.ts";
import { rankedRows, type TournamentView } from "../../game/views/tournament.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import type { ActionContext } from "../core/app.ts";
import type { BoardUpdate, Change, PanelUpdate, Subject } from "../core/changes.ts";
import { preferencesOf, serverStyle, styleIn, styleOf } from "../settings/preferences.ts";
import { settingsOf } from "../settings/server-settings.ts";

export type TournamentUpdate = BoardUpdate<TournamentView>;

export function tournamentSubject(id: string): Subject {
  return { kind: "tournament", id };
}

export async function tournamentUpdate(
  context: ActionContext,
  record: TournamentRecord,
): Promise<TournamentUpdate> {
  const { id, venue, tournament, messages } = record;
  return {
    subject: tournamentSubject(id),
    view: tournamentView(id, tournament),
    style: await publicStyle(context, record),
    revision: tournament.revision,
    venue,
    messageId: messages.boardId,
    reposts: tournament.ending ? "never" : "if-unreachable",
  };
}

/** The standings, and the cards of those who were waiting `before`, where they now read differently. */
export async function describeTournament(
  context: ActionContext,
  record: TournamentRecord,
  before?: Tournament,
): Promise<Change> {
  const { id, venue, tournament, messages } = record;
  const board = await tournamentUpdate(context, record);
  const { view, revision } = board;
  const earlier = before && tournamentView(id, before);
  const cards = (earlier ?? view).rows
    .filter(({ status }) => status === "waiting")
    .map(({ player }) => player.id)
    // The card of one who has been paired becomes their panel.
    .filter((playerId) => rowOf(view, playerId)?.gameId === undefined)
    .filter((playerId) => !earlier || !isDeepStrictEqual(onCard(earlier, playerId), onCard(view, playerId)))
    .map(async (playerId): Promise<PanelUpdate> => {
      const style = await styleIn(context.records.unchecked, record, playerId);
      return { playerId, view: () => ({ kind: "entry", tournament: view, playerId }), style, revision };
    });
  const isOver = tournament.ending !== undefined;
  return {
    subject: board.subject,
    venue,
    isOver,
    isExplained: messages.isExplained,
    board,
    panels: await Promise.all(cards),
  };
}

function rowOf({ rows }: TournamentView, playerId: string): TournamentView["rows"][number] | undefined {
  return rows.find(({ player }) => player.id === playerId);
}

/** A card tells nothing of the others, and no rank until its player has played. */
function onCard(view: TournamentView, playerId: string): object {
  const own = rowOf(view, playerId);
  return { ...view, rows: own?.played ? [own, rankedRows(view).length] : own && { ...own, rank: 0 } };
}

/** The server's, and failing that the organiser's language. */
async function publicStyle(
  { records }: ActionContext,
  { venue, tournament: { organiser }, locales }: TournamentRecord,
): Promise<Style> {
  const own =
    organiser && styleOf(await preferencesOf(records.unchecked, organiser.id), locales[organiser.id]);
  return serverStyle(await settingsOf(records.unchecked, venue), own?.locale);
}
