import { hyperlink } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import { BLITZ, SECOND } from "../../../game/time.ts";
import type { BattleView, PanelView } from "../../../game/views/match.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { dotted, sentences } from "../common/phrases.ts";

/** Only a ruleset that scores points has one. */
export function scoreLine(style: Style, { rules, commanders, charts }: BattleView): string | undefined {
  if (!rules.oneHitSinks) return undefined;
  return say(style, "news.score", {
    ...commanderAs("first", commanders[0]),
    ...commanderAs("second", commanders[1]),
    firstScore: charts[0].sunk.length,
    secondScore: charts[1].sunk.length,
  });
}

export function termsLine(style: Style, { rules, firing, clock, commanders }: BattleView): string {
  return dotted(
    say(style, "rules.title", { rules: rules.id, size: rules.size }),
    firing === "extra-shot" && say(style, "terms.extra-shot"),
    firing === "salvo" && say(style, "terms.salvo"),
    clock && say(style, "terms.pace", { pace: clock.pace }),
    commanders[1].kind === "computer" && say(style, "terms.level", { level: commanders[1].level }),
  );
}

/** What salvo and blitz ask of a player, who may never have met them. */
export function termsExplained(style: Style, { firing, clock }: BattleView): string {
  const seconds = (firing === "salvo" ? BLITZ.salvo : BLITZ.shot) / SECOND;
  return sentences(
    firing === "salvo" && say(style, "terms.salvo-explained"),
    clock?.pace === "blitz" && say(style, "terms.blitz-explained", { seconds }),
  );
}

export function linkTo(style: Style, { link }: PanelView): string | undefined {
  return link && hyperlink(say(style, "board.link", { to: link.to }), link.url);
}
