import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { invitation } from "../render/board.ts";
import { invitationFor } from "../sessions/challenges.ts";
import { play } from "../sessions/moves.ts";
import { readBoard } from "../sessions/notices.ts";
import { playAndShow, playCurrent, reclaimBoard, showOutcome } from "./answers.ts";
import type { Presses, Subcommand } from "./family.ts";

export const showCommand: Subcommand = {
  definition: new SlashCommandSubcommandBuilder()
    .setName("show")
    .setDescription("Bring your panel back, at the bottom of the channel"),
  async run(context) {
    const outcome = await playCurrent(context, "look");
    const invited = await invitationFor(context.sessions, context.actor);
    // The invitation comes first, so that it cannot push a game under way off the screen.
    if (invited) await context.exchange.tell(invitation(invited));
    const { view } = outcome;
    const isUnderWay = view && !(view.kind === "hunt" ? view.ending : view.battle.ending);
    if (!invited || isUnderWay) await showOutcome(context, outcome);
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
