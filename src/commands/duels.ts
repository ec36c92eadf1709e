import { described, localized } from "../render/text/descriptions.ts";
import { DEFAULT_STYLE } from "../game/terms.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { InteractionContextType, PermissionFlagsBits as Permission } from "discord.js";
import type { Seat } from "../game/seats.ts";
import { DEFAULT_LEVEL } from "../game/terms.ts";
import { DEFAULT_PACE, PACES } from "../game/time.ts";
import { board } from "../render/screens/board.ts";
import { paceInBrief } from "../render/screens/help.ts";
import { notice } from "../render/screens/notices.ts";
import { panel } from "../render/screens/panel.ts";
import {
  acceptChallenge,
  allowPings,
  callOff,
  challenge,
  endDuelOf,
  mayPing,
  type Seated,
} from "../sessions/challenges.ts";
import { readBoard } from "../sessions/messages.ts";
import { type Outcome, refused } from "../sessions/outcome.ts";
import { startPrivateGame } from "../sessions/private-games.ts";
import { reclaimBoard, showOutcome, showStart, track } from "./answers.ts";
import { choiceOption, type Context, type Presses, type Subcommand } from "./family.ts";
import { extraShotOption, readPlayer, readRules, rulesOption } from "./options.ts";

const paceOption = choiceOption(
  "pace",
  localized("option.pace", { usual: DEFAULT_PACE }),
  PACES,
  paceInBrief,
);

/** Posts the board of a new challenge, then the challenger's panel under it. */
export async function postChallenge(context: Context, seated: Seated): Promise<void> {
  const { actor, exchange, sessions, delivery } = context;
  const { gameId, revision, commanders, clock } = seated.board.battle;
  const invitee = commanders[1].kind === "person" ? commanders[1].id : undefined;
  const ping = invitee !== undefined && mayPing(sessions, actor, invitee) ? invitee : undefined;

  const posted = await exchange.post(board(seated.board.style, seated.board.battle, ping));
  const broadcast = delivery.broadcastOf(gameId, actor.venue);
  if (!posted.isHidden) broadcast.boardShown(posted.id, posted.handle, revision);
  track(context, seated.view, await exchange.tell(panel(seated.view.style, seated.view)));

  const { outlet } = broadcast;
  if (posted.isHidden) await outlet.retract(posted, invitee ? "replies-hidden" : "open-challenge-hidden");
  else if (clock?.pace === "slow") outlet.warnIfMute(exchange.origin.permissions);
}

export const challengeCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.challenge")
    .setName("challenge")
    .addUserOption((option) => described(option, "option.challenge.opponent").setName("opponent"))
    .addStringOption(rulesOption.define)
    .addBooleanOption(extraShotOption)
    .addStringOption(paceOption.define),

  async run(context, interaction) {
    const { actor, exchange, sessions } = context;
    const opponent = readPlayer(interaction, "opponent");
    const rules = readRules(interaction);
    if (opponent?.id === interaction.client.user.id) {
      return showStart(
        context,
        await startPrivateGame(sessions, actor, { mode: "solo", level: DEFAULT_LEVEL, ...rules }),
      );
    }
    if (opponent?.id === actor.player.id) return exchange.tell(notice(DEFAULT_STYLE, "challenged-self"));
    if (interaction.options.getUser("opponent")?.bot)
      return exchange.tell(notice(DEFAULT_STYLE, "challenged-bot"));
    if (interaction.context === InteractionContextType.BotDM)
      return exchange.tell(notice(DEFAULT_STYLE, "challenged-in-bot-dm"));

    const pace = paceOption.read(interaction) ?? DEFAULT_PACE;
    const result = await challenge(sessions, actor, { opponent, pace, ...rules });
    return "board" in result ? postChallenge(context, result) : showOutcome(context, result);
  },
};

export const endCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.end")
    .setName("end")
    .addUserOption((option) => described(option, "option.end.player").setName("player").setRequired(true)),

  async run(context, { memberPermissions, options }) {
    const { actor, exchange, sessions } = context;
    if (!memberPermissions?.has(Permission.ManageMessages))
      return exchange.tell(notice(DEFAULT_STYLE, "not-a-moderator"));
    const ended = await endDuelOf(sessions, actor, options.getUser("player", true).id);
    return ended
      ? exchange.tell(notice(DEFAULT_STYLE, "duel-ended"))
      : showOutcome(context, refused("no-duel-to-end"));
  },
};

/** A challenge may expire when no token can reach its board. A press on it is the chance to say so. */
async function showAnswer(context: Context, gameId: string, outcome: Outcome): Promise<void> {
  if (outcome.refusal?.why === "challenge-closed") {
    await reclaimBoard(context, gameId, await readBoard(context.sessions, gameId));
  }
  await showOutcome(context, outcome);
}

async function backOut(context: Context, gameId: string, seat: Seat): Promise<unknown> {
  const { actor, exchange, sessions } = context;
  const result = await callOff(sessions, actor, gameId, seat);
  if ("refusal" in result) return showAnswer(context, gameId, result);
  if (await reclaimBoard(context, gameId, result.board)) return undefined;
  return result.view
    ? showOutcome(context, { view: result.view })
    : exchange.show(notice(DEFAULT_STYLE, "challenge-declined"));
}

export const duelPresses: Presses<"accept" | "decline" | "cancel"> = {
  async accept(context, { game }) {
    const result = await acceptChallenge(context.sessions, context.actor, game);
    if ("board" in result) {
      allowPings(context.sessions, context.actor);
      await reclaimBoard(context, game, result.board);
    }
    await showAnswer(context, game, result);
  },
  decline: (context, { game }) => backOut(context, game, 1),
  cancel: (context, { game }) => backOut(context, game, 0),
};
