import type { Player } from "../game/terms.ts";
import { moderationOf, resetRating, setUnranked } from "../players/moderation.ts";
import { confirmReset, moderationCard, type Step } from "../render/screens/moderation.ts";
import { described } from "../render/text/descriptions.ts";
import { serverOf } from "../sessions/venues.ts";
import { tell } from "./outcomes.ts";
import { may } from "./permissions.ts";
import { only, type Response, update } from "./reply.ts";
import { userOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";

async function moderate(context: Context, player: Player, step: Step): Promise<Response> {
  const { sessions, actor, style } = context;
  const guildId = serverOf(actor.venue);
  if (guildId === undefined) return tell(context, "moderate-needs-bot");
  if (!may(context, "ManageGuild")) return tell(context, "moderate-not-allowed");
  if (step === "ask") return only(update(confirmReset(style, player)));

  if (step === "reset") await resetRating(sessions, guildId, player.id);
  else if (step !== "look") await setUnranked(sessions, guildId, player.id, step === "unrank");
  return only(update(moderationCard(style, await moderationOf(sessions, guildId, player), step)));
}

export const moderateCommand: Subcommand = {
  definition: subcommand("moderate").addUserOption((option) =>
    described(option, "option.moderate.player").setName("player").setRequired(true),
  ),
  run(context, options) {
    const player = userOption(options, "player");
    return player?.account === "person" ? moderate(context, player, "look") : tell(context, "moderate-bot");
  },
};

export const moderationPresses: Presses<"mod"> = {
  mod: (context, { step, player: id, name }) => moderate(context, { id, name }, step),
};
