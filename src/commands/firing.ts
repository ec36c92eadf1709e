import { cellName } from "../game/board/grid.ts";
import { described } from "../render/text/descriptions.ts";
import { VOCABULARIES } from "../render/text/say.ts";
import { act } from "../app/play/act.ts";
import { actOnCurrent, suggestTargets } from "../app/play/current.ts";
import { actAndShow, showOutcome } from "./outcomes.ts";
import { textOption } from "./request.ts";
import { type Presses, type Subcommand, subcommand } from "./subcommand.ts";

export const fireCommand: Subcommand = {
  definition: subcommand("fire").addStringOption((option) =>
    described(option, "option.fire.cell")
      .setName("cell")
      .setMaxLength(40)
      .setAutocomplete(true)
      .setRequired(true),
  ),
  // A shot may be lined up, and a party never tells who fired a miss.
  hasSecretOptions: true,
  async run(context, options) {
    const action = {
      kind: "fire-typed",
      text: textOption(options, "cell"),
      vocabularies: VOCABULARIES,
    } as const;
    const outcome = await actOnCurrent(context.app, context.actor, action);
    const { view, refusal } = outcome;
    const hasLanded = !refusal && view?.areShotsKnown === true;
    return { ...showOutcome(context, outcome, { isTyped: true }), areOptionsKnown: hasLanded };
  },
  suggest: async ({ app, actor }, text) =>
    (await suggestTargets(app, actor, { text, vocabularies: VOCABULARIES })).map((cells) =>
      cells.map(cellName).join(" "),
    ),
};

export const firingPresses: Presses<"aim" | "fire" | "choose" | "unchoose" | "salvo" | "cancelShot"> = {
  async aim(context, { game, turn, column }) {
    const outcome = await act(context.app, context.actor, game, { kind: "pick-column", turn, column });
    return showOutcome(context, outcome, outcome.refusal ? {} : { column });
  },
  fire: (context, { game, turn, cell }) => actAndShow(context, game, { kind: "fire", turn, cells: [cell] }),
  choose: (context, { game, turn, cell }) => actAndShow(context, game, { kind: "choose", turn, cell }),
  unchoose: (context, { game, turn, cell }) => actAndShow(context, game, { kind: "unchoose", turn, cell }),
  salvo: (context, { game, turn }) => actAndShow(context, game, { kind: "fire", turn }),
  cancelShot: (context, { game, turn }) => actAndShow(context, game, { kind: "cancel-shot", turn }),
};
