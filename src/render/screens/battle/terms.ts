import { hyperlink } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import { BLITZ, CLOCKS, HOUR, MINUTE, SECOND } from "../../../game/time.ts";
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

export function rulesLine(style: Style, { rules, firing }: BattleView): string {
  return dotted(
    say(style, "rules.title", { rules: rules.id, size: rules.size }),
    firing === "extra-shot" && say(style, "terms.extra-shot"),
    firing === "salvo" && say(style, "terms.salvo"),
  );
}

export function termsLine(style: Style, battle: BattleView): string {
  const { clock, commanders } = battle;
  return dotted(
    rulesLine(style, battle),
    clock && !clock.isPaceOpen && say(style, "terms.pace", { pace: clock.pace }),
    commanders[1].kind === "computer" && say(style, "terms.level", { level: commanders[1].level }),
  );
}

function blitzSentence(style: Style, { firing }: BattleView): string {
  return say(style, "terms.blitz-explained", {
    seconds: (firing === "salvo" ? BLITZ.salvo : BLITZ.shot) / SECOND,
  });
}

/** What salvo and blitz ask of a player, who may never have met them. */
export function termsExplained(style: Style, battle: BattleView): string {
  return sentences(salvoExplained(style, battle)[0], battle.pace === "blitz" && blitzSentence(style, battle));
}

export function salvoExplained(style: Style, { firing }: BattleView): string[] {
  return firing === "salvo" ? [say(style, "terms.salvo-explained"), say(style, "terms.first-salvo")] : [];
}

/** What accepting a challenge commits a newcomer to. */
export function stakes(style: Style, battle: BattleView): string {
  const { clock, pace, isInServer } = battle;
  const spans = { minutes: CLOCKS.live.claim / MINUTE, hours: CLOCKS.slow.claim / HOUR };
  const time = clock?.isPaceOpen
    ? say(style, "challenge.any-pace", spans)
    : pace === "blitz"
      ? blitzSentence(style, battle)
      : pace === "slow"
        ? say(style, "challenge.slow", spans)
        : say(style, "challenge.live", spans);
  return sentences(say(style, isInServer ? "challenge.rated" : "challenge.unrated"), time);
}

export function linkTo(style: Style, { link }: PanelView): string | undefined {
  return link && hyperlink(say(style, "board.link", { to: link.to }), link.url);
}
