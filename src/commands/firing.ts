import { described } from "../render/text/descriptions.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { cellName } from "../game/grid.ts";
import { suggestTargets } from "../sessions/current.ts";
import { aimAt, fireAt, fireTyped, play } from "../sessions/moves.ts";
import { playAndShow, playCurrent, showOutcome } from "./answers.ts";
import type { Presses, Subcommand } from "./family.ts";

export const fireCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.fire")
    .setName("fire")
    .addStringOption((option) =>
      described(option, "option.fire.cell")
        .setName("cell")
        .setMaxLength(20)
        .setAutocomplete(true)
        .setRequired(true),
    ),
  run: async (context, { options }) =>
    showOutcome(context, await playCurrent(context, "fire", fireTyped(options.getString("cell", true)))),
  async suggest({ sessions, actor, exchange }, { options }) {
    const cells = await suggestTargets(sessions, actor, options.getFocused());
    await exchange.suggest(cells.map(cellName).map((name) => ({ name, value: name })));
  },
};

export const firingPresses: Presses<"aim" | "fire"> = {
  async aim(context, { game, turn, column }) {
    const outcome = await play(context.sessions, context.actor, game, aimAt(turn, column));
    await showOutcome(context, outcome, outcome.refusal ? {} : { column });
  },
  fire: (context, { game, turn, cell }) => playAndShow(context, game, fireAt(turn, cell)),
};
