import { SHIP } from "./grammar.ts";

export const hunt = {
  "hunt.title": "{difficulty, select, easy {Easy} normal {Normal} hard {Hard} other {Expert}} hunt",
  "hunt.daily-title": "Daily hunt, {day, date, day}",
  "hunt.begin": "Find all {count, plural, one {# ship} other {# ships}}, {name}",
  "hunt.miss": "{variant, plural, =0 {Splash!} =1 {No luck!} other {Sploosh!}} You miss at {cell}",
  "hunt.hit": "HIT! You strike at {cell}",
  "hunt.sunk": `You sank a ${SHIP("ship")} at {cell}!`,
  "hunt.missiles-left": "**{count, plural, one {# missile} other {# missiles}} left**",

  "hunt.victory": "VICTORY! All sunk",
  "hunt.gave-up": "You gave up the hunt",
  "hunt.out-of-missiles": "Out of missiles",
  "hunt.won-with": "Won with **{used, number}** of {missiles, plural, one {# missile} other {# missiles}}",
  "hunt.sank":
    "Sank **{sunk, number}** of {ships, plural, one {# ship} other {# ships}}, with {hits, plural, one {# hit} other {# hits}}",
  "hunt.beat-par": "That beats the Admiral's **{par, number}**!",
  "hunt.par": "The Admiral needs {par, plural, one {**#** missile} other {**#** missiles}}",
  "hunt.withheld": "The fleet stays hidden until the day is over. Refresh shows it then.",
  "hunt.shared-title": "{name}'s hunt",
  "hunt.trail": "Each missile, in the order fired",
} as const;
