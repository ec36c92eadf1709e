import { choice } from "../render/ids.ts";
import { described } from "../render/text/descriptions.ts";
import { VOCABULARIES } from "../render/text/say.ts";
import { placeLastFleet } from "../app/play/last-fleet.ts";
import { actOnCurrent } from "../app/play/current.ts";
import { actAndShow, showOutcome } from "./outcomes.ts";
import { textOption } from "./request.ts";
import { type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const placeCommand: Subcommand = {
  definition: subcommand("place").addStringOption((option) =>
    described(option, "option.place.ships").setName("ships").setMaxLength(300).setRequired(true),
  ),
  hasSecretOptions: true,
  async run(context, options) {
    const action = {
      kind: "place-typed",
      text: textOption(options, "ships"),
      vocabularies: VOCABULARIES,
    } as const;
    return showOutcome(context, await actOnCurrent(context.app, context.actor, action));
  },
};

export const placingPresses: Presses<"shuffle" | "lastFleet" | "ready" | "edit" | "ship" | "nudge" | "move"> =
  {
    shuffle: (context, { game, layout }) => actAndShow(context, game, { kind: "shuffle", layout }),
    async lastFleet(context, { game, layout }) {
      const { app, actor, preferences } = context;
      return showOutcome(context, await placeLastFleet(app, actor, preferences, game, layout));
    },
    ready: (context, { game, layout }) => actAndShow(context, game, { kind: "ready", layout }),
    edit: (context, { game }) => actAndShow(context, game, undefined, { ship: 0 }),
    ship: (context, { game }, value = "") =>
      actAndShow(context, game, undefined, { ship: choice.parse(value) ?? 0 }),
    nudge: (context, { game, layout, ship, nudge }) =>
      actAndShow(context, game, { kind: "adjust", layout, ship, adjustment: nudge }, { ship }),
    move(context, { game, layout, ship, axis }, value = "") {
      const line = choice.parse(value);
      if (line === undefined) return actAndShow(context, game, undefined, { ship });
      const adjustment = axis === "row" ? { row: line } : { column: line };
      return actAndShow(context, game, { kind: "adjust", layout, ship, adjustment }, { ship });
    },
  };
