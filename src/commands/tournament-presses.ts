import type { TournamentUpdate } from "../app/tournaments/changes.ts";
import { notice } from "../render/screens/common/notices.ts";
import { confirmCallOff, entryCard } from "../render/screens/tournament/cards.ts";
import { watch } from "../app/tournaments/watching.ts";
import { watchScreen } from "../render/screens/tournament/watch.ts";
import {
  awaitedTournament,
  mayCallOff,
  type TournamentOutcome,
  actOnTournament,
  type TournamentPress,
} from "../app/tournaments/tournaments.ts";
import { outcomeStep, redrawBoard, tell } from "./outcomes.ts";
import { may, mayOrganise } from "./permissions.ts";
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
import type { Context, Presses } from "./subcommand.ts";

function isModerator(context: Context): boolean {
  return may(context, "ManageMessages", "ManageGuild");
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
  const watched = await watch(context.app, context.actor, id, gameId);
  if (!watched) return tell(context, "tournament-gone");
  if ("own" in watched) return replyWith(outcomeStep(context, watched.own));
  const role = waitingRole(context, watched.update);
  const view = { tournament: watched.update.view, game: watched.game };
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
