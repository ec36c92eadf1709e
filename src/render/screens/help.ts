import { inlineCode, subtext } from "@discordjs/builders";
import { DEFAULT_RULES, RULESET_IDS, type RulesetId, RULESETS } from "../../game/rules.ts";
import { DEFAULT_DIFFICULTY, DEFAULT_SOLO, MISSILES, type Style } from "../../game/terms.ts";
import { BLITZ, CLOCKS, HOUR, MINUTE, type Pace } from "../../game/time.ts";
import { GLYPHS, HULLS, inline, LATEST, SHIP_LETTERS } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import { button, divider, type PrivateScreen, privateScreen, row, text } from "../parts.ts";
import { type Localized, localized } from "../text/descriptions.ts";
import { say } from "../text/say.ts";
import { chunks, dotted, fleetAndRules, small, withIcon } from "./phrases.ts";

/** Two entries to a line, which a phone has room for. */
export function legend(style: Style): string[] {
  const glyphs = GLYPHS[style.theme];
  const isText = style.theme === "text";
  const ships: [string, string][] = isText
    ? Object.entries(SHIP_LETTERS).map(([ship, letter]) => [say(style, "legend.ship", { ship }), letter])
    : [[say(style, "legend.ships"), HULLS.slice(0, 3).join("")]];
  const marks = (["water", "miss", "hit", "sunk", "clear"] as const).map((mark): [string, string] => [
    say(style, `legend.${mark}`),
    glyphs[mark],
  ]);
  const latest: [string, string] = [
    say(style, "legend.latest"),
    isText ? `[${glyphs.hit}]` : LATEST.miss + LATEST.hit,
  ];
  const entries = [...marks, latest, ...ships].map(
    ([meaning, symbol]) => `${inline(style, symbol)} ${meaning}`,
  );
  return chunks(entries, 2).map((pair) => dotted(...pair));
}

function banner(style: Style): string {
  const { water, hit } = GLYPHS[style.theme];
  return style.theme === "text"
    ? "`~~~ \\___/ ~~~ -> X ~~~`"
    : `${water.repeat(2)}🚢${water.repeat(3)}${LATEST.hit}${hit}${water.repeat(2)}`;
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

export function help(style: Style): PrivateScreen {
  const missiles = Object.values(MISSILES);
  return privateScreen("calm", [
    text(`# ${withIcon(style, "⚓", say(style, "help.title"))}`, banner(style)),
    text(say(style, "help.pitch")),
    text(
      say(style, "help.commands", { most: Math.max(...missiles), fewest: Math.min(...missiles) }),
      small(say(style, "help.typing")),
      small(
        say(style, "help.clocks", { minutes: CLOCKS.live.claim / MINUTE, hours: CLOCKS.slow.claim / HOUR }),
      ),
    ),
    divider(),
    text(say(style, "help.rules"), ...rulesets(style), small(say(style, "help.extra-shot"))),
    divider(),
    text(say(style, "help.legend"), ...legend(style)),
    text(small(say(style, "help.settings"))),
    row(
      button(say(style, "button.play-computer"), formatId("start", { request: DEFAULT_SOLO }), "go"),
      button(
        say(style, "button.hunt"),
        formatId("start", { request: { mode: "hunt", difficulty: DEFAULT_DIFFICULTY } }),
      ),
    ),
  ]);
}
