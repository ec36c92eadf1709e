import { SHIP, ship, Who, who, whose } from "./grammar.ts";

export const firing = {
  "news.begin": "Battle stations!",
  "news.fires-first": `${Who("shooter")} fires first.`,
  "news.miss": `{variant, plural, =0 {Splash!} =1 {Wide!} other {Splosh!}} ${Who("shooter")} misses at {cell}`,
  "news.hit": `HIT! ${Who("shooter")} strikes at {cell}`,
  "news.sunk": `${Who("shooter")} sank ${whose("owner")} ${SHIP("ship")}!`,
  "news.last-of-kind": `That was the last ${ship("ship")}!`,
  "news.final-blow": "Final blow at {cell}",
  "news.point": "+1 point",
  "news.brief": "{cell}\u00a0{result, select, miss {miss} hit {hit} other {sunk}}",
  "news.score": `Score: ${Who("first")} **{firstScore} – {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,

  "waters.own": "**Your waters**",
  "waters.enemy": "**Enemy waters**",
  "waters.afloat": "{afloat, plural, one {# ship} other {# ships}} afloat",

  "firing.your-turn": `**Your turn, ${who("player")}.**`,
  "firing.waiting": `**Waiting for ${who("opponent")}** to fire.`,
  "firing.pick-column": "Pick a column.",
  "firing.pick-row": "Pick a row in {column}.",
  "firing.afloat": "Afloat: {fleet}",
} as const;
