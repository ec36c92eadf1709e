import { DEFAULT_LEVEL } from "../game/terms.ts";
import { PACES } from "../game/time.ts";
import { paceInBrief } from "../render/screens/settings/help.ts";
import { lobbyNotices, notice } from "../render/screens/common/notices.ts";
import { described, localized } from "../render/text/descriptions.ts";
import { actAtBoard, type BoardOutcome } from "../app/play/act.ts";
import { allowPings, mayPing } from "../app/core/pings.ts";
import { challenge, challengeBack, joinLobby, type Opening } from "../app/play/lobbies.ts";
import type { Saved } from "../app/core/app.ts";
import { choiceOption, extraShotOption, readRules, rulesOption, salvoOption } from "./options.ts";
import { boardRole, boardScreen, outcomeStep, redrawBoard, showOutcome, tell } from "./outcomes.ts";
import { start } from "./private-games.ts";
import { replyPrivately, respond, type Response, update } from "./reply.ts";
import { userOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

const paceOption = choiceOption("pace", localized("option.pace"), PACES, paceInBrief);

/** Posts the board of a new lobby, then its opener's panel under it. */
export function showOpening(context: Context, opening: Saved<Opening>): Response {
  const { opened } = opening;
  const panel = outcomeStep(context, opening, {}, replyPrivately);
  if (!opened) return respond(opening, panel);

  const invitee = opened.view.commanders[1];
  const pings = invitee?.kind === "person" && mayPing(context.app, context.actor, invitee.id);
  const screen = { ...boardScreen(opened), ping: pings ? invitee.id : undefined };
  const role = { ...boardRole(opened), ...lobbyNotices(opened.view) };
  return respond(opening, { kind: "replyPublicly", screen, role }, panel);
}

export const challengeCommand: Subcommand = {
  definition: subcommand("challenge")
    .addUserOption((option) => described(option, "option.challenge.opponent").setName("opponent"))
    .addStringOption(rulesOption.define)
    .addBooleanOption(extraShotOption)
    .addStringOption(paceOption.define)
    .addBooleanOption(salvoOption),

  async run(context, options) {
    const { actor, app } = context;
    const opponent = userOption(options, "opponent");
    const rules = readRules(options);
    if (typeof rules === "string") return tell(context, rules);
    if (opponent?.account === "this-bot")
      return start(context, { mode: "solo", level: DEFAULT_LEVEL, ...rules });
    if (opponent?.id === actor.player.id) return tell(context, "challenged-self");
    if (opponent?.account === "other-bot") return tell(context, "challenged-bot");
    if (context.isBotDm) return tell(context, "challenged-in-bot-dm");

    const pace = paceOption.read(options);
    return showOpening(context, await challenge(app, actor, { opponent, pace, ...rules }));
  },
};

/** A challenge may expire when no token can reach its board. A press on it is the chance to say so. */
function refuseAtBoard(context: Context, outcome: Saved<BoardOutcome>): Response {
  const { refusal, board } = outcome;
  const redraw = board && refusal?.why === "challenge-closed" ? redrawBoard(board) : undefined;
  return respond(outcome, redraw, outcomeStep(context, { refusal }));
}

async function backOut(context: Context, gameId: string, kind: "decline" | "cancel"): Promise<Response> {
  const outcome = await actAtBoard(context.app, context.actor, gameId, { kind });
  if (outcome.refusal || !outcome.board) return refuseAtBoard(context, outcome);
  const otherwise = outcome.view
    ? outcomeStep(context, outcome)
    : update(notice(context.style, "challenge-declined"));
  return respond(outcome, redrawBoard(outcome.board, otherwise));
}

export const duelPresses: Presses<"accept" | "decline" | "cancel" | "challengeBack"> = {
  async accept(context, { game }) {
    const outcome = await joinLobby(context.app, context.actor, game);
    if (!outcome.view) return refuseAtBoard(context, outcome);
    if (outcome.refusal || !outcome.board) return showOutcome(context, outcome);
    allowPings(context.app, context.actor);
    return respond(outcome, redrawBoard(outcome.board), outcomeStep(context, outcome));
  },
  challengeBack: async (context, { game }) =>
    showOpening(context, await challengeBack(context.app, context.actor, game)),
  decline: (context, { game }) => backOut(context, game, "decline"),
  cancel: (context, { game }) => backOut(context, game, "cancel"),
};
