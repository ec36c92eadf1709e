import { inlineCode, subtext } from "@discordjs/builders";
import { DEFAULT_RULES, RULESET_IDS, type RulesetId, RULESETS } from "../../../game/board/rules.ts";
import { HELP_PAGES, type HelpPage, MISSILES, PARTY_SIZE, type Style } from "../../../game/terms.ts";
import { BLITZ, CLOCKS, HOUR, MAX_MISSED, MINUTE, type Pace, SECOND } from "../../../game/time.ts";
import { GLYPHS, hasEmoji, LATEST } from "../../grids/symbols.ts";
import { formatId } from "../../ids.ts";
import { type Button, button, type Part, type PrivateScreen, privateScreen, row, text } from "../../parts.ts";
import { type Localized, localized } from "../../text/descriptions.ts";
import { say } from "../../text/say.ts";
import { legend } from "../common/legend.ts";
import { fleetAndRules, heading, small } from "../common/phrases.ts";
import { homeButtons } from "../home/menus.ts";

function banner(style: Style): string | undefined {
  if (style.theme === "words") return undefined;
  const { water, hit } = GLYPHS.emoji;
  return hasEmoji(style)
    ? `${water.repeat(2)}🚢${water.repeat(3)}${LATEST.hit}${hit}${water.repeat(2)}`
    : "`~~~ \\___/ ~~~ -> X ~~~`";
}

function rulesets(style: Style): string[] {
  return RULESET_IDS.flatMap((id) => {
    const rules = RULESETS[id];
    return [
      id === DEFAULT_RULES
        ? say(style, "help.default-rules", { rules: id, size: rules.size })
        : `${inlineCode(id)} ${rules.size}×${rules.size}`,
      subtext(fleetAndRules(style, rules)),
    ];
  });
}

/** For the command's list of choices. */
export function rulesetInBrief(rules: RulesetId): Localized {
  const { size, ships } = RULESETS[rules];
  return localized("choice.rules", { rules, size, ships: ships.length });
}

export function paceInBrief(pace: Pace): Localized {
  const claim = pace === "blitz" ? BLITZ.shot : CLOCKS[pace].claim;
  const [unit, span] =
    claim >= HOUR ? ["hour", HOUR] : claim >= MINUTE ? ["minute", MINUTE] : ["second", 1000];
  return localized("choice.pace", { pace, unit, count: claim / span });
}

function modes(style: Style): string[] {
  const missiles = Object.values(MISSILES);
  return [
    say(style, "help.puzzle"),
    say(style, "help.missiles", { most: Math.max(...missiles), fewest: Math.min(...missiles) }),
    say(style, "help.party", { most: PARTY_SIZE.max }),
    say(style, "help.tournament"),
    say(style, "help.apart"),
    say(style, "help.blitz", { seconds: BLITZ.shot / SECOND, most: MAX_MISSED }),
    say(style, "help.clocks", { minutes: CLOCKS.live.claim / MINUTE, hours: CLOCKS.slow.claim / HOUR }),
    say(style, "help.extra-shot"),
    say(style, "help.salvo"),
  ];
}

function contents(style: Style, page: HelpPage): (Part | undefined)[] {
  switch (page) {
    case "start":
      return [
        text(heading(style, "⚓", say(style, "help.title")), banner(style), say(style, "help.pitch")),
        ...homeButtons(style),
        text(small(say(style, "help.privacy"))),
      ];
    case "rules":
      return [
        text(heading(style, "📜", say(style, "help.rules")), ...rulesets(style)),
        text(small(say(style, "help.typing"))),
      ];
    case "modes":
      return [
        text(heading(style, "🎯", say(style, "help.modes"))),
        ...modes(style).map((mode) => text(small(mode))),
      ];
    case "legend":
      return [
        text(
          heading(style, "🧭", say(style, "help.legend")),
          ...legend(style),
          small(hasEmoji(style) && say(style, "help.touching")),
        ),
      ];
  }
}

/** Each page is one phone screen. */
export function help(style: Style, page: HelpPage = "start"): PrivateScreen {
  const turnTo = (other: HelpPage): Button =>
    other === page
      ? button(say(style, "button.back"), formatId("help", { page: "start" }))
      : button(say(style, "button.help-page", { page: other }), formatId("help", { page: other }));
  return privateScreen("calm", [...contents(style, page), row(...HELP_PAGES.slice(1).map(turnTo))]);
}
