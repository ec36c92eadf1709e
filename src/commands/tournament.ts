import { channelLink } from "@discordjs/builders";
import type { TournamentUpdate } from "../app/tournaments/changes.ts";
import { TOURNAMENT_MINUTES } from "../game/views/tournament.ts";
import { notice } from "../render/screens/common/notices.ts";
import { channelTaken, confirmCallOff, entryCard } from "../render/screens/tournament/cards.ts";
import { tournamentBoard } from "../render/screens/tournament/board.ts";
import { described } from "../render/text/descriptions.ts";
import { urlOf } from "../app/games/board-location.ts";
import {
  awaitedTournament,
  mayCallOff,
  openTournament,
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
  standInRole,
  update,
} from "./reply.ts";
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

/** A waiting card is kept up to date, until it becomes a panel. */
function entryStep(
  { actor, style }: Context,
  { subject, view, revision }: TournamentUpdate,
  send = update,
): ReplyStep {
  const isWaiting = view.rows.some(
    ({ player, status }) => player.id === actor.player.id && status === "waiting",
  );
  return send(
    entryCard(style, view, actor.player.id),
    isWaiting ? standInRole(subject, revision) : undefined,
  );
}

/** For `show`, when the actor is between games. */
export async function waitingStep(context: Context): Promise<ReplyStep | undefined> {
  const awaited = await awaitedTournament(context.app, context.actor);
  return awaited && entryStep(context, awaited, replyPrivately);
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
    .addBooleanOption(salvoOption),

  async run(context, options) {
    const { app, actor, style } = context;
    const guildId = serverOf(actor.venue);
    if (guildId === undefined) return tell(context, "tournament-needs-bot");
    if (!mayOrganise(context)) return tell(context, "tournament-needs-permission");
    const rules = readRules(options);
    if (typeof rules === "string") return tell(context, rules);

    const minutes = Number(options["minutes"] ?? TOURNAMENT_MINUTES.usual);
    const opening = await openTournament(app, actor, guildId, { ...rules, minutes });
    if ("refusal" in opening) return respond(opening, outcomeStep(context, opening));
    if (opening.isNew) return respond(opening, postStandings(opening.update));
    const { view, venue, messageId } = opening.update;
    const url = messageId ? urlOf(venue, messageId) : channelLink(venue.channelId, guildId);
    return respond(opening, replyPrivately(channelTaken(style, view, url)));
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

export const tournamentPresses: Presses<
  | "enter"
  | "play"
  | "nextGame"
  | "myGame"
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
