import { HUNT_RULES } from "../../game/board/rules.ts";
import { heldSeat, type Match, peopleIn, playerAt } from "../../game/match/match.ts";
import { cellsFiredBy, rulesOf } from "../../game/match/seas.ts";
import { modeOf } from "../../game/modes/modes.ts";
import { MINUTE } from "../../game/time.ts";
import type { SkillTrend, TrendKind } from "../../game/views/review.ts";
import { findGame, readIfSound } from "../games/lookup.ts";
import { skillOf } from "./analyses.ts";
import { type ActionContext, type App, lookUp } from "../core/app.ts";
import { setTimer, type Timer } from "../core/timers.ts";
import type { Game } from "../../store/records/games.ts";
import { type ListedGame, skills } from "../../store/records/learning.ts";

/** How many games of each kind are kept. */
const TREND_LENGTH = 10;
/** Fewer shots say little of a player's skill. */
const FEWEST_SHOTS = 10;
/** Long enough that the games which a tournament ends together are judged after its rush. */
const JUDGE_AFTER = 10 * MINUTE;

/** The same habits score very differently under different rules, so only games of one kind are compared. */
function kindOf(match: Match): TrendKind {
  const rules = rulesOf(match);
  return { rules: rules === HUNT_RULES ? "hunt" : rules.id, isSalvo: match.terms.firing === "salvo" };
}

const isSameKind = ({ kind }: ListedGame, other: ListedGame): boolean =>
  kind?.rules === other.kind?.rules && kind?.isSalvo === other.kind?.isSalvo;

/** Lists a game that has just ended in its players' trends. Judging it is slow, so that is left to a timer. */
export async function listForTrend(context: ActionContext, game: Game): Promise<Game> {
  const { id, match, venue } = game;
  if (!modeOf(match).hasReview) return game;
  const players = peopleIn(match).filter(({ seat }) => cellsFiredBy(match, seat).length >= FEWEST_SHOTS);
  await Promise.all(
    players.map(async ({ seat, player }) => {
      const stored = await readIfSound(context, skills.at(player.id));
      if (!stored) return;
      const newest = { gameId: id, kind: kindOf(match) };
      const listed = [...(stored.record ?? []), newest];
      const dropped = listed.filter((each) => isSameKind(each, newest)).slice(0, -TREND_LENGTH);
      context.records.put(
        skills.at(player.id),
        listed.filter((each) => !dropped.includes(each)),
      );
      // A job takes turns with the actions on its subject. With the seat in it, a tap on the game never waits.
      const subject = `${id}.${seat}`;
      setTimer(context, {
        at: context.now + JUDGE_AFTER,
        kind: "skill",
        subject,
        guildId: venue.guildId ?? "",
      });
    }),
  );
  return game;
}

/** The timer's job: judges one player's side of a game, and any earlier game of theirs that is still unjudged. */
export async function judgeForTrend(context: ActionContext, { subject }: Timer): Promise<void> {
  const [gameId = "", seat] = subject.split(".");
  const game = await findGame(context, gameId);
  const player = game && playerAt(game.match, Number(seat));
  if (player) await judgeListed(context, player.id, gameId);
}

/** Fills in a player's list, as far as `lastGameId` if that is given. A game that has left the list costs nothing. */
async function judgeListed(
  context: ActionContext,
  playerId: string,
  lastGameId?: string,
): Promise<ListedGame[]> {
  const listed = [...((await readIfSound(context, skills.at(playerId)))?.record ?? [])];
  const count = lastGameId ? listed.findIndex(({ gameId }) => gameId === lastGameId) + 1 : listed.length;
  for (const [at, { gameId, kind, skill }] of listed.slice(0, count).entries()) {
    if (kind && skill !== undefined) continue;
    const match = (await findGame(context, gameId))?.match;
    const seat = match && heldSeat(match, playerId);
    if (!match || seat === undefined) continue;
    listed[at] = { gameId, kind: kindOf(match), skill: skill ?? (await skillOf(match, seat)) };
    context.records.put(skills.at(playerId), [...listed]);
  }
  return listed;
}

/** The skill that Review gives a player's latest games, by kind. The kind that they played last comes first. */
export async function skillTrends(app: App, playerId: string): Promise<SkillTrend[]> {
  const listed = await lookUp(app, `${playerId}.skill`, (context) => judgeListed(context, playerId));
  const games = listed.filter(({ skill }) => skill !== undefined);
  return games
    .filter((game) => game === games.findLast((other) => isSameKind(game, other)))
    .toReversed()
    .map((latest) => ({
      kind: latest.kind,
      skills: games.filter((game) => isSameKind(game, latest)).flatMap(({ skill }) => skill ?? []),
    }));
}
