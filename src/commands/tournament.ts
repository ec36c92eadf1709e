import type { TournamentUpdate } from "../app/tournaments/changes.ts";
import { GAME_NIGHTS, TOURNAMENT_MINUTES } from "../game/views/tournament.ts";
import { notice } from "../render/screens/common/notices.ts";
import { channelTaken } from "../render/screens/tournament/cards.ts";
import { described } from "../render/text/descriptions.ts";
import { openTournament } from "../app/tournaments/opening.ts";
import { standingsUrl } from "../app/tournaments/posts.ts";
import {
  startFaultNotice,
  startFaultWords,
  startLabel,
  tooManyNights,
} from "../render/screens/tournament/scheduling.ts";
import { serverOf } from "../app/core/venues.ts";
import { readRules, rulesOption, salvoOption } from "./options.ts";
import { boardRole, boardScreen, outcomeStep, tell } from "./outcomes.ts";
import { mayOrganise } from "./permissions.ts";
import { replyPrivately, type ReplyStep, replyWith, respond } from "./reply.ts";
import { flagOption, textOption } from "./request.ts";
import { LONGEST_START, readStart, type StartReading } from "./start-time.ts";
import { type Context, type Subcommand, subcommand } from "./subcommand.ts";

function postStandings(shown: TournamentUpdate): ReplyStep {
  const ifCutOff = shown.view.night ? "night-without-channel" : "tournament-without-channel";
  const role = { ...boardRole(shown), ifCutOff } as const;
  return { kind: "replyPublicly", screen: boardScreen(shown), role };
}

function startOf({ app, actor, style, server }: Context, typed: string): Promise<StartReading> {
  return readStart(typed, {
    now: app.now(),
    timezone: server.timezone,
    locales: [style.locale, actor.locale],
  });
}

export const tournamentCommand: Subcommand = {
  definition: subcommand("tournament")
    .addIntegerOption((option) =>
      described(option, "option.tournament.minutes", TOURNAMENT_MINUTES)
        .setName("minutes")
        .setMinValue(TOURNAMENT_MINUTES.min)
        .setMaxValue(TOURNAMENT_MINUTES.max),
    )
    .addStringOption(rulesOption.define)
    .addBooleanOption(salvoOption)
    .addStringOption((option) =>
      described(option, "option.tournament.at", { days: GAME_NIGHTS.days })
        .setName("at")
        .setMaxLength(LONGEST_START)
        .setAutocomplete(true),
    )
    .addBooleanOption((option) => described(option, "option.tournament.weekly").setName("weekly")),

  async suggest(context, typed) {
    const { style, server } = context;
    const { times, fault, isWeekly } = await startOf(context, typed);
    if (fault && times.length === 0)
      return [{ name: startFaultWords(style, fault), value: typed.slice(0, LONGEST_START) }];
    return times.map((at) => ({
      name: startLabel(style, at, server.timezone),
      // A date would lose the "every".
      value: isWeekly && !fault ? typed : new Date(at).toISOString(),
    }));
  },

  async run(context, options) {
    const { app, actor, style, server } = context;
    const guildId = serverOf(actor.venue);
    if (guildId === undefined) return tell(context, "tournament-needs-bot");
    if (!mayOrganise(context)) return tell(context, "tournament-needs-permission");
    const rules = readRules(options);
    if (typeof rules === "string") return tell(context, rules);

    const start = options["at"] === undefined ? undefined : await startOf(context, textOption(options, "at"));
    const isWeekly = flagOption(options, "weekly") ?? start?.isWeekly ?? false;
    if (isWeekly && !start) return tell(context, "weekly-needs-time");
    if (start?.fault)
      return replyWith(replyPrivately(startFaultNotice(style, start.fault, start.times, server.timezone)));

    const minutes = Number(options["minutes"] ?? TOURNAMENT_MINUTES.usual);
    const night = start && { startsAt: start.times[0], isWeekly };
    const opening = await openTournament(app, actor, guildId, { ...rules, minutes }, night);
    if ("refusal" in opening) {
      const { refusal } = opening;
      const step =
        refusal === "too-many-nights"
          ? replyPrivately(tooManyNights(style))
          : outcomeStep(context, { refusal });
      return respond(opening, step);
    }
    const { update: shown, isNew } = opening;
    if (!isNew) return respond(opening, replyPrivately(channelTaken(style, shown.view, standingsUrl(shown))));
    const warning = night && !server.timezone ? replyPrivately(notice(style, "night-in-utc")) : undefined;
    return respond(opening, postStandings(shown), warning);
  },
};
