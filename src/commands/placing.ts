import { described } from "../render/text/descriptions.ts";
import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { adjustShip, placeTyped, ready, shuffle } from "../sessions/moves.ts";
import { playAndShow, playCurrent, showOutcome } from "./answers.ts";
import type { Presses, Subcommand } from "./family.ts";

export const placeCommand: Subcommand = {
  definition: described(new SlashCommandSubcommandBuilder(), "command.place")
    .setName("place")
    .addStringOption((option) =>
      described(option, "option.place.ships").setName("ships").setMaxLength(300).setRequired(true),
    ),
  async run(context, { options }) {
    context.exchange.keepSecret();
    await showOutcome(
      context,
      await playCurrent(context, "place", placeTyped(options.getString("ships", true))),
    );
  },
};

export const placingPresses: Presses<"shuffle" | "ready" | "edit" | "ship" | "nudge" | "move"> = {
  shuffle: (context, { game, layout }) => playAndShow(context, game, shuffle(layout)),
  ready: (context, { game, layout }) => playAndShow(context, game, ready(layout)),
  edit: (context, { game }) => playAndShow(context, game, undefined, { ship: 0 }),
  ship: (context, { game }, ship = 0) => playAndShow(context, game, undefined, { ship }),
  nudge: (context, { game, layout, ship, nudge }) =>
    playAndShow(context, game, adjustShip(layout, ship, nudge), { ship }),
  move(context, { game, layout, ship, axis }, line) {
    const move =
      line === undefined
        ? undefined
        : adjustShip(layout, ship, axis === "row" ? { row: line } : { column: line });
    return playAndShow(context, game, move, { ship });
  },
};
