import { overlap } from "../../game/tournament/nights.ts";
import { newSchedule } from "../../game/tournament/schedule.ts";
import { newTournament, type Tournament } from "../../game/tournament/tournament.ts";
import type { Refusal } from "../../game/views/refusals.ts";
import { GAME_NIGHTS, type TournamentTerms } from "../../game/views/tournament.ts";
import type { TournamentRecord } from "../../store/records/tournaments.ts";
import { type ActionContext, type Actor, type App, type Saved, transact } from "../core/app.ts";
import { channelRefusal, settingsOf } from "../settings/server-settings.ts";
import { type TournamentUpdate, tournamentUpdate } from "./changes.ts";
import { checkBoard, createTournament, liveTournamentsIn, tournamentIn } from "./records.ts";

type TournamentOpening =
  | { readonly refusal: Refusal | "too-many-nights" }
  /** One that is not new stands in the way. */
  | { readonly update: TournamentUpdate; readonly isNew: boolean };

/** With `night`, it opens for sign-up and starts by itself. */
export function openTournament(
  app: App,
  { player, venue, locale }: Actor,
  guildId: string,
  terms: TournamentTerms,
  night?: { readonly startsAt: number; readonly isWeekly: boolean },
): Promise<Saved<TournamentOpening>> {
  async function open(context: ActionContext, limit: Refusal | undefined): Promise<TournamentOpening> {
    const { timezone } = await settingsOf(context.records.unchecked, venue);
    const schedule = night && newSchedule(night.startsAt, timezone, night.isWeekly);
    const tournament = newTournament(player, terms, context.now, schedule);
    const nights = night
      ? (await liveTournamentsIn(app, guildId)).filter((it) => it.tournament.schedule)
      : [];
    const rival = await rivalOf(context, tournament, venue.channelId, nights);
    if (rival) {
      // They may be asking again because its message is missing.
      await checkBoard(context, rival.id);
      return { update: await tournamentUpdate(context, rival), isNew: false };
    }
    if (nights.length >= GAME_NIGHTS.max) return { refusal: "too-many-nights" };
    const refusal = (await channelRefusal(context.records.unchecked, venue)) ?? limit;
    if (refusal) return { refusal };

    const place = { venue: { ...venue, guildId }, locales: { [player.id]: locale } };
    const record = await createTournament(context, place, tournament);
    return { update: await tournamentUpdate(context, record), isNew: true };
  }

  return app.limits.challenges.spendIf(
    player.id,
    app.now(),
    (limit) => transact(app, guildId, (context) => open(context, limit)),
    (opening) => "isNew" in opening && opening.isNew,
  );
}

/** A game night holds its channel only for its own hours, and any other tournament from the moment that it opens. */
async function rivalOf(
  context: ActionContext,
  tournament: Tournament,
  channelId: string,
  nights: readonly TournamentRecord[],
): Promise<TournamentRecord | undefined> {
  if (tournament.schedule)
    return nights.find(
      (night) => night.venue.channelId === channelId && overlap(night.tournament, tournament),
    );
  const current = await tournamentIn(context, channelId);
  return current?.tournament.ending ? undefined : current;
}
