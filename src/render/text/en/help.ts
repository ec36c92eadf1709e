import { ship } from "./grammar.ts";

/** Each page must fit on a phone. */
export const help = {
  "help.title": "BATTLESHIP",
  "help.pitch": "Hide your fleet, tap a column and a row to fire, and sink every enemy ship.",
  "help.privacy": "The bot stores your id, name, games and results; `forget` erases them.",
  "button.hunt": "Hunt",
  "button.help-page": "{page, select, rules {Rules} modes {Modes} other {Legend}}",

  "help.rules": "Rules",
  "help.default-rules": "`{rules}` {size}×{size}, the default",
  "help.typing": "Rather type? `place ha1 ha3 vg2` lays ships across (h) or down (v), and `fire G7` shoots.",

  "help.modes": "Ways to play",
  "help.apart": "At `slow` pace, each of you plays a whole attack when it suits you.",
  "help.party": "In a `party`, up to {most, number} players share one sea and fire at once.",
  "help.tournament": "A `tournament` is blitz duel after blitz duel, for points.",
  "help.extra-shot": "With `extra-shot`, a hit fires again.",
  "help.salvo": "With `salvo`, a turn is one shot for each of your ships afloat. The first is half that.",
  "help.blitz":
    "At `blitz` pace you have {seconds, plural, one {# second} other {# seconds}} a shot, or it is fired at random. Running out {most, plural, one {# time} other {# times}} in a row loses.",
  "help.clocks":
    "If you're kept waiting for {minutes, plural, one {# minute} other {# minutes}} at `live` pace, or {hours, plural, one {# hour} other {# hours}} at `slow` pace, you can claim the win.",
  "help.puzzle": "The `daily` puzzle is the same for the whole server, and never needs a guess.",
  "help.missiles":
    "A `hunt` gives you {fewest, number} to {most, plural, one {# missile} other {# missiles}}.",

  "help.legend": "Legend",
  "help.touching": "Ships and wrecks that touch are drawn differently, to tell them apart.",
  "legend.water": "water",
  "legend.miss": "miss",
  "legend.hit": "hit",
  "legend.sunk": "sunk",
  "legend.clear": "empty",
  "legend.aim": "your column",
  "legend.chosen": "chosen",
  "legend.latest": "last shot",
  "legend.own": "your ships",
  "legend.own-wreck": "your wreck",
  "legend.picture": "White dots are misses, and flames are hits. Gold corners mark the last shot.",
  "legend.words": "Each row lists the columns already tried. A live hit is on a ship that is still afloat.",
  "legend.ship": ship("ship"),
} as const;
