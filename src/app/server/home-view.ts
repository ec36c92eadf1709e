import { playerAt } from "../../game/match/match.ts";
import { seasonOf } from "../../game/seasons/periods.ts";
import { comingStartOf } from "../../game/tournament/tournament.ts";
import { withLookalikes } from "../../game/views/names.ts";
import type { HomeView } from "../../game/views/home.ts";
import { openChallenges, type Venue } from "../../store/records/games.ts";
import { names } from "../../store/records/names.ts";
import { reigns } from "../../store/records/seasons.ts";
import type { ActionContext } from "../core/app.ts";
import { turnoutOf } from "../daily/daily.ts";
import { urlOf } from "../games/board-location.ts";
import { findGames } from "../games/lookup.ts";
import { seasonLeaders } from "../players/pages.ts";
import { reigningIds } from "../seasons/champions.ts";
import { liveTournamentsIn } from "../tournaments/records.ts";

const SHOWN = { leaders: 5, challenges: 2 } as const;
/** Bounds the reads for a server with very many challenges. */
const MAX_READ = 200;

/** `home` is where it is shown. */
export async function homeView(
  context: ActionContext,
  guildId: string,
  home: Venue,
  day: number,
): Promise<HomeView> {
  const { store } = context;
  const season = seasonOf(day);
  return {
    kind: "home",
    season,
    leaders: (await seasonLeaders(store, guildId, season)).slice(0, SHOWN.leaders),
    champions: await championsIn(context, guildId),
    turnout: await turnoutOf(store, { scope: guildId, day }),
    challenges: await challengesIn(context, guildId, home),
    tournament: await nextTournament(context, guildId, home),
  };
}

/** Whether all who can read `home` can read `other`. That is certain only of a channel and its public threads. */
function sharesReaders(home: Venue, { channelId, parentId = channelId, isPrivateThread }: Venue): boolean {
  return channelId === home.channelId || (!isPrivateThread && parentId === (home.parentId ?? home.channelId));
}

async function championsIn(context: ActionContext, guildId: string): Promise<HomeView["champions"]> {
  const reign = await context.records.get(reigns.at(guildId));
  const ids = await reigningIds(context, guildId);
  const named = await Promise.all(ids.map((id) => context.store.get(names.at(id, guildId))));
  const players = withLookalikes(named.filter((player) => player !== undefined));
  return reign && players.length > 0 ? { season: reign.season, players } : undefined;
}

async function challengesIn(
  { store, report }: ActionContext,
  guildId: string,
  home: Venue,
): Promise<HomeView["challenges"]> {
  const keys = await store.firstKeys(openChallenges.under(guildId), MAX_READ);
  const ids = keys.map((key) => openChallenges.partsOf(key)[1]);
  const shown = (await findGames({ records: store, report }, ids))
    .filter(({ venue }) => sharesReaders(home, venue))
    .toSorted((a, b) => b.match.since - a.match.since)
    .flatMap(({ match, venue, messages: { boardId } }) => {
      const player = playerAt(match, 0);
      return player && boardId ? { player, url: urlOf(venue, boardId) } : [];
    })
    .slice(0, SHOWN.challenges);
  const players = withLookalikes(shown.map(({ player }) => player));
  return shown.map(({ url }, at) => ({ player: players[at]!, url }));
}

async function nextTournament(
  context: ActionContext,
  guildId: string,
  home: Venue,
): Promise<HomeView["tournament"]> {
  for (const { tournament, venue, messages } of await liveTournamentsIn(context, guildId))
    if (messages.boardId && sharesReaders(home, venue))
      return { startsAt: comingStartOf(tournament), url: urlOf(venue, messages.boardId) };
  return undefined;
}
