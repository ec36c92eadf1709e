import { ship } from "./grammar.ts";

export const help = {
  "help.title": "BATTLESHIP",
  "help.pitch":
    "Hide your fleet, then take turns. Tap a column and a row to fire, and sink every enemy ship to win.",
  "help.commands":
    "**After `/battleship`**\n`challenge` a friend, or anyone\n`solo` against the computer\n`hunt` with {most, number} to {fewest, plural, one {# missile} other {# missiles}}\n`daily` hunt, one for everyone\n`show` brings your panel back",
  "help.typing": "Rather type? `place ha1 ha3 vg2` lays ships across (h) or down (v), and `fire G7` shoots.",
  "help.clocks":
    "Kept waiting for {minutes, plural, one {# minute} other {# minutes}} at `live` pace, or {hours, plural, one {# hour} other {# hours}} at `slow` pace, you can claim the win.",
  "help.rules": "**Rules**",
  "help.default-rules": "`{rules}` {size}×{size}, the default",
  "help.extra-shot": "With `extra-shot`, a hit fires again.",
  "help.legend": "**Legend**",
  "help.settings":
    "`settings` has a text theme, and turns reminders off. The bot stores your id, name, games and results; `forget` erases them.",
  "button.hunt": "Hunt",

  "legend.water": "water",
  "legend.miss": "miss",
  "legend.hit": "hit",
  "legend.sunk": "sunk",
  "legend.clear": "empty",
  "legend.latest": "last shot",
  "legend.ships": "your ships",
  "legend.ship": ship("ship"),
} as const;
