import type { Player } from "../game/terms.ts";
import { moderationOf, resetRating, setUnranked } from "../app/players/moderation.ts";
import { confirmReset, moderationCard, type ModerationStep } from "../render/screens/standings/moderation.ts";
import { described } from "../render/text/descriptions.ts";
import { serverOf } from "../app/core/venues.ts";
import { showOutcome, tell } from "./outcomes.ts";
import { may } from "./permissions.ts";
import { replyPrivately, replyWith, respond, type Response, update } from "./reply.ts";
import { userOption } from "./request.ts";
import { type Context, type Presses, type Subcommand, subcommand } from "./subcommand.ts";
import { notice } from "../render/screens/common/notices.ts";
import { endGameOf } from "../app/play/moderation.ts";

async function moderate(context: Context, player: Player, step: ModerationStep): Promise<Response> {
  const { app, actor, style } = context;
  const guildId = serverOf(actor.venue);
  if (guildId === undefined) return tell(context, "moderate-needs-bot");
  if (!may(context, "ManageGuild")) return tell(context, "moderate-not-allowed");
  if (step === "ask") return replyWith(update(confirmReset(style, player)));

  if (step === "reset") await resetRating(app, guildId, player.id);
  const isListing = step === "unrank" || step === "restore";
  const saved = isListing ? await setUnranked(app, guildId, player.id, step === "unrank") : { changes: [] };
  return respond(saved, update(moderationCard(style, await moderationOf(app, guildId, player), step)));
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

export const endCommand: Subcommand = {
  definition: subcommand("end")
    .addUserOption((option) => described(option, "option.end.player").setName("player").setRequired(true))
    .addUserOption((option) => described(option, "option.end.opponent").setName("opponent")),

  async run(context, options) {
    if (!may(context, "ManageMessages")) return tell(context, "not-a-moderator");
    const outcome = await endGameOf(
      context.app,
      context.actor,
      userOption(options, "player")?.id ?? "",
      userOption(options, "opponent")?.id,
    );
    if (outcome.refusal) return showOutcome(context, outcome);
    return respond(
      outcome,
      replyPrivately(notice(context.style, outcome.isDuel ? "duel-ended" : "party-ended")),
    );
  },
};
