import type { ModerationView, RatedDuel } from "../../../game/views/standings.ts";
import type { Player, Style } from "../../../game/terms.ts";
import { type Args, formatId } from "../../ids.ts";
import { playerName } from "../../names.ts";
import { button, divider, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { heading, relative, signOf, small, totalsLine } from "../common/phrases.ts";
import { question } from "../common/prompts.ts";
import { inTexts, ratingLine, tierNote } from "./standing-lines.ts";

export type ModerationStep = Args<"mod">["step"];

function idOf(step: ModerationStep, { id, name }: Player): string {
  return formatId("mod", { step, player: id, name });
}

function duelLines(style: Style, { won, opponent, change, reason, hits, shots, endedAt }: RatedDuel): string {
  const result = { result: won ? "won" : "lost", sign: signOf(change), change: Math.abs(change) };
  return [
    say(style, "moderate.duel", { ...result, ...commanderAs("opponent", opponent) }),
    small(say(style, "moderate.how", { reason, hits, shots, time: relative(endedAt) })),
  ].join("\n");
}

/** `Unrank` and `Restore` keep their places, so that a double tap does not undo the first. */
export function moderationCard(style: Style, view: ModerationView, step: ModerationStep): PrivateScreen {
  const { player, standing, isUnranked, duels } = view;
  return privateScreen(isUnranked ? "warning" : "calm", [
    text(
      heading(style, "🛡️", say(style, "moderate.title", { name: playerName(player) })),
      standing ? ratingLine(style, standing) : say(style, "moderate.no-rating"),
      standing && small(totalsLine(style, standing)),
      isUnranked ? small(say(style, "tier.unranked")) : standing && tierNote(style, standing),
    ),
    divider(),
    ...inTexts(duels.map((duel) => duelLines(style, duel))),
    duels.length === 0 && text(say(style, "moderate.no-duels")),
    divider(),
    text(step === "look" ? small(say(style, "moderate.key")) : say(style, "moderate.done", { step })),
    row(
      button(say(style, "button.unrank"), idOf("unrank", player), "plain", !isUnranked),
      button(say(style, "button.restore"), idOf("restore", player), "plain", isUnranked),
    ),
    row(button(say(style, "button.reset-rating"), idOf("ask", player), "danger", standing !== undefined)),
  ]);
}

export function confirmReset(style: Style, player: Player): PrivateScreen {
  return question(
    "sunk",
    [
      heading(style, "🛡️", say(style, "moderate.reset-title", { name: playerName(player) })),
      say(style, "moderate.reset"),
    ],
    button(say(style, "button.confirm-reset"), idOf("reset", player), "danger"),
    button(say(style, "button.keep-rating"), idOf("look", player), "main"),
  );
}
