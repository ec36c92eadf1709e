import { DEFAULT_RULES, RULESET_IDS, type RulesetId, RULESETS } from "../game/rules.ts";
import { DEFAULT_DIFFICULTY, DEFAULT_SOLO, MISSILES, type Theme } from "../game/terms.ts";
import { CLOCKS, type Pace, PACES } from "../game/time.ts";
import { formatId } from "./ids.ts";
import { button, divider, type PrivateScreen, privateScreen, row, text } from "./parts.ts";
import { chunks, dotted, duration, fleetList, small, specialRules, withIcon } from "./phrases.ts";
import { GLYPHS, HULLS, inline, LATEST, SHIP_LETTERS } from "./symbols.ts";

/** Two entries to a line, which a phone has room for. */
export function legend(theme: Theme): string[] {
  const { water, miss, hit, sunk, clear } = GLYPHS[theme];
  const ships =
    theme === "text" ? Object.entries(SHIP_LETTERS) : [["your ships", HULLS.slice(0, 3).join("")]];
  const entries = [
    ["water", water],
    ["miss", miss],
    ["hit", hit],
    ["sunk", sunk],
    ["empty", clear],
    ["last shot", theme === "text" ? `[${hit}]` : LATEST.miss + LATEST.hit],
    ...ships,
  ].map(([meaning, symbol = ""]) => `${inline(theme, symbol)} ${meaning}`);
  return chunks(entries, 2).map((pair) => dotted(...pair));
}

function banner(theme: Theme): string {
  const { water, hit } = GLYPHS[theme];
  return theme === "text"
    ? "`~~~ \\___/ ~~~ -> X ~~~`"
    : `${water.repeat(2)}🚢${water.repeat(3)}${LATEST.hit}${hit}${water.repeat(2)}`;
}

function rulesets(): string[] {
  return RULESET_IDS.flatMap((id) => {
    const rules = RULESETS[id];
    return [
      `\`${id}\` ${rules.size}×${rules.size}${id === DEFAULT_RULES ? ", the default" : ""}`,
      `-# ${fleetList(rules.ships)}. ${specialRules(rules)}`.trim(),
    ];
  });
}

/** For the command's list of choices. */
export function rulesetInBrief(id: RulesetId): string {
  const { size, ships, oneHitSinks, mayTouch } = RULESETS[id];
  const special = [oneHitSinks && "one hit sinks", !mayTouch && "never touching"].filter(Boolean);
  return [`${id}: ${size}×${size}`, `${ships.length} ships`, ...special].join(", ");
}

export function paceInBrief(pace: Pace): string {
  return `${pace}: up to ${duration(CLOCKS[pace].claim)} a turn`;
}

export function help(theme: Theme): PrivateScreen {
  const missiles = Object.values(MISSILES);
  const clocks = PACES.map((pace) => `${duration(CLOCKS[pace].claim)} at \`${pace}\` pace`).join(", or ");
  return privateScreen("calm", [
    text(`# ${withIcon(theme, "⚓", "BATTLESHIP")}`, banner(theme)),
    text(
      "Hide your fleet, then take turns. Tap a column and a row to fire, and sink every enemy ship to win.",
    ),
    text(
      "**After `/battleship`**",
      "`challenge` a friend, or anyone",
      "`solo` against the computer",
      `\`hunt\` with ${Math.max(...missiles)} to ${Math.min(...missiles)} missiles`,
      "`daily` hunt, one for everyone",
      "`show` brings your panel back",
      small("Rather type? `place ha1 ha3 vg2` lays ships across (h) or down (v), and `fire G7` shoots."),
      small(`Kept waiting for ${clocks}, you can claim the win.`),
    ),
    divider(),
    text("**Rules**", ...rulesets(), small("With `extra-shot`, a hit fires again.")),
    divider(),
    text("**Legend**", ...legend(theme)),
    text(
      small(
        "`settings` has a text theme, and turns reminders off. The bot stores your id, name, games and results; `forget` erases them.",
      ),
    ),
    row(
      button("Play the computer", formatId("start", { order: DEFAULT_SOLO }), "go"),
      button("Hunt", formatId("start", { order: { mode: "hunt", difficulty: DEFAULT_DIFFICULTY } })),
    ),
  ]);
}
