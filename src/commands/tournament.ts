import type { TournamentUpdate } from "../app/tournaments/changes.ts";
import { GAME_NIGHTS, TOURNAMENT_MINUTES } from "../game/views/tournament.ts";
import { notice } from "../render/screens/common/notices.ts";
import { channelTaken, confirmCallOff, entryCard } from "../render/screens/tournament/cards.ts";
import { tournamentBoard } from "../render/screens/tournament/board.ts";
import { described } from "../render/text/descriptions.ts";
import { openTournament } from "../app/tournaments/opening.ts";
import { standingsUrl } from "../app/tournaments/posts.ts";
import { watch } from "../app/tournaments/watching.ts";
import {
  startFaultNotice,
  startFaultWords,
  startLabel,
  tooManyNights,
} from "../render/screens/tournament/scheduling.ts";
import { watchScreen } from "../render/screens/tournament/watch.ts";
import {
  awaitedTournament,
  mayCallOff,
  type TournamentOutcome,
  actOnTournament,
  type TournamentPress,
} from "../app/tournaments/tournaments.ts";
import { serverOf } from "../app/core/venues.ts";
import { readRules, rulesOption, salvoOption } from "./options.ts";
import { boardRole, outcomeStep, redrawBoard, tell } from "./outcomes.ts";
import { may } from "./permissions.ts";
import {
  replyPrivately,
  type ReplyStep,
  replyWith,
  respond,
  type Response,
  type Role,
  standInRole,
  update,
} from "./reply.ts";
import { flagOption, textOption } from "./request.ts";
import { LONGEST_START, readStart, type StartReading } from "./start-time.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

function mayOrganise(context: Context): boolean {
  return may(context, "ManageEvents", "ManageGuild");
}

function isModerator(context: Context): boolean {
  return may(context, "ManageMessages", "ManageGuild");
}

function postStandings(shown: TournamentUpdate): ReplyStep {
  const role = { ...boardRole(shown), ifCutOff: "tournament-without-channel" } as const;
  return { kind: "replyPublicly", screen: tournamentBoard(shown.style, shown.view), role };
}

/** A waiting player's message is kept up to date, until it becomes their panel. */
function waitingRole({ actor }: Context, { subject, view, revision }: TournamentUpdate): Role | undefined {
  const own = view.rows.find(({ player }) => player.id === actor.player.id);
  return own?.status === "waiting" && !view.ending ? standInRole(subject, revision) : undefined;
}

function entryStep(context: Context, shown: TournamentUpdate, send = update): ReplyStep {
  return send(entryCard(context.style, shown.view, context.actor.player.id), waitingRole(context, shown));
}

/** For `show`, when the actor is between games. */
export async function waitingStep(context: Context): Promise<ReplyStep | undefined> {
  const awaited = await awaitedTournament(context.app, context.actor);
  return awaited && entryStep(context, awaited, replyPrivately);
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
    const { times, fault } = await startOf(context, typed);
    if (fault && times.length === 0)
      return [{ name: startFaultWords(style, fault), value: typed.slice(0, LONGEST_START) }];
    return times.map((at) => ({
      name: startLabel(style, at, server.timezone),
      value: new Date(at).toISOString(),
    }));
  },

  async run(context, options) {
    const { app, actor, style, server } = context;
    const guildId = serverOf(actor.venue);
    if (guildId === undefined) return tell(context, "tournament-needs-bot");
    if (!mayOrganise(context)) return tell(context, "tournament-needs-permission");
    const rules = readRules(options);
    if (typeof rules === "string") return tell(context, rules);

    const isWeekly = flagOption(options, "weekly") ?? false;
    const start = options["at"] === undefined ? undefined : await startOf(context, textOption(options, "at"));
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

/** Redraws the standings if they were pressed, and then tells the actor what `answer` has for them, or the refusal. */
async function actAndAnswer(
  context: Context,
  id: string,
  press: TournamentPress,
  answer: (outcome: TournamentOutcome, shown: TournamentUpdate) => ReplyStep[],
  mayBeOnStandings = true,
): Promise<Response> {
  const outcome = await actOnTournament(context.app, context.actor, id, press);
  const { update: shown, refusal } = outcome;
  const steps =
    shown && !refusal ? answer(outcome, shown) : tell(context, `tournament-${refusal ?? "gone"}`).reply;
  return respond(outcome, shown && mayBeOnStandings ? redrawBoard(shown) : undefined, ...steps);
}

function gameOrEntry(context: Context, id: string, kind: "look" | "join", send = update): Promise<Response> {
  return actAndAnswer(
    context,
    id,
    { kind },
    ({ game }, shown) => [game ? outcomeStep(context, game, {}, send) : entryStep(context, shown, send)],
    send === update,
  );
}

async function spectate(context: Context, id: string, gameId?: string): Promise<Response> {
  const sight = await watch(context.app, context.actor, id, gameId);
  if (!sight) return tell(context, "tournament-gone");
  if ("own" in sight) return replyWith(outcomeStep(context, sight.own));
  const role = waitingRole(context, sight.update);
  const view = { tournament: sight.update.view, game: sight.game };
  return replyWith(update(watchScreen(context.style, view, role !== undefined), role));
}

export const tournamentPresses: Presses<
  | "enter"
  | "play"
  | "nextGame"
  | "myGame"
  | "watch"
  | "watchGame"
  | "retire"
  | "begin"
  | "callOff"
  | "confirmCallOff"
  | "keepTournament"
> = {
  enter: (context, { tournament }) => gameOrEntry(context, tournament, "join"),
  play: (context, { tournament }) => gameOrEntry(context, tournament, "join", replyPrivately),
  /** A new message, since the ending that was pressed is still its own game's. */
  nextGame: (context, { tournament }) => gameOrEntry(context, tournament, "join", replyPrivately),
  myGame: (context, { tournament }) => gameOrEntry(context, tournament, "look"),
  watch: (context, { tournament }) => spectate(context, tournament),
  watchGame: (context, { tournament, game }) => spectate(context, tournament, game),
  retire: (context, { tournament }) =>
    actAndAnswer(context, tournament, { kind: "leave" }, (_, shown) => [entryStep(context, shown)]),

  begin(context, { tournament }) {
    if (!mayOrganise(context)) return tell(context, "tournament-not-organiser");
    return actAndAnswer(context, tournament, { kind: "start" }, ({ game }) =>
      game ? [outcomeStep(context, game)] : [],
    );
  },

  async callOff(context, { tournament }) {
    const { app, actor, style } = context;
    if (!mayOrganise(context) && !isModerator(context)) return tell(context, "tournament-not-official");
    const { update: shown, refusal = "gone" } = await mayCallOff(
      app,
      actor,
      tournament,
      isModerator(context),
    );
    return shown
      ? replyWith(update(confirmCallOff(style, shown.view)))
      : tell(context, `tournament-${refusal}`);
  },

  confirmCallOff(context, { tournament }) {
    if (!mayOrganise(context) && !isModerator(context)) return tell(context, "tournament-not-official");
    return actAndAnswer(context, tournament, { kind: "call-off", isModerator: isModerator(context) }, () => [
      update(notice(context.style, "tournament-called-off")),
    ]);
  },

  keepTournament: ({ style }) => replyWith(update(notice(style, "tournament-kept"))),
};
