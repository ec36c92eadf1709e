import { described } from "../render/text/descriptions.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { invitation } from "../render/screens/board.ts";
import { invitationsFor } from "../sessions/challenges.ts";
import { play } from "../sessions/moves.ts";
import { readBoard } from "../sessions/messages.ts";
import { playAndShow, playCurrent, reclaimBoard, showOutcome } from "./answers.ts";
import type { Presses, Subcommand } from "./family.ts";

// Under a user install, one interaction has five follow-ups in all.
const MAX_INVITATIONS = 3;

export const showCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.show").setName("show"),
  async run(context) {
    const outcome = await playCurrent(context, "look");
    const invited = await invitationsFor(context.sessions, context.actor);
    // Invitations come first, so that they cannot push a game under way off the screen.
    for (const each of invited.slice(-MAX_INVITATIONS))
      await context.exchange.tell(invitation(each.style, each.battle));
    const { view } = outcome;
    const isUnderWay = view && !(view.kind === "hunt" ? view.ending : view.battle.ending);
    if (invited.length === 0 || isUnderWay) await showOutcome(context, outcome);
  },
};

export const showingPresses: Presses<"look" | "fleet" | "turn"> = {
  look: (context, { game }) => playAndShow(context, game),

  async fleet(context, { game }) {
    const outcome = await play(context.sessions, context.actor, game);
    if (outcome.view) await reclaimBoard(context, game, await readBoard(context.sessions, game));
    await showOutcome(context, outcome);
  },

  async turn(context, { game }) {
    const { actor, exchange, delivery, sessions } = context;
    const outcome = await play(sessions, actor, game);
    const { clicked } = exchange.origin;
    const handle = outcome.view && clicked && !clicked.isPrivate && (await exchange.reclaim());
    await showOutcome(context, outcome);
    if (handle) delivery.broadcastOf(game, actor.venue).reminderPressed(clicked.id, handle);
  },
};
