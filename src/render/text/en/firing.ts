import { SHIP, ship, Who, who, whose } from "./grammar.ts";

/** A whole turn must fit on a phone, so keep these short. The last two lines stand beside a button. */
export const firing = {
  "news.begin": "Battle stations!",
  "news.fires-first": `{shooter, select, you {You fire} other {${Who("shooter")} fires}} first.`,
  "news.miss": `{variant, plural, =0 {Splash!} =1 {No luck!} other {Sploosh!}} {shooter, select, you {You miss} other {${Who("shooter")} misses}} at {cells}`,
  "news.hit": `{count, plural, one {HIT!} other {# HITS!}} {shooter, select, you {You strike} other {${Who("shooter")} strikes}} at {cells}`,
  "news.hit-count": `${Who("shooter")} scored {count, plural, one {# HIT} other {# HITS}}!`,
  "news.sunk": `${Who("shooter")} sank ${whose("owner")} ${SHIP("ship")} at {cell}!`,
  "news.sunk-several": `${Who("shooter")} sank {count, number} of ${whose("owner")} ships: {ships}!`,
  /** An item of that list. */
  "news.wreck": `{count, plural, =1 {${SHIP("ship")}} other {#\u00a0${SHIP("ship")}S}}`,
  "news.sunk-count": `${Who("shooter")} sank {count, plural, one {# SHIP} other {# SHIPS}}!`,
  "news.last-of-kind": `That was the last ${ship("ship")}!`,
  "news.points": "+{count, plural, one {# point} other {# points}}",
  "news.also-hit": "{count, plural, one {Hit} other {Hits}} at {cells}",
  "news.also-many-hits": "{count, plural, one {# more hit} other {# more hits}}",
  "news.also-missed": "{count, plural, one {Miss} other {Misses}} at {cells}",
  "news.random": `{shooter, select, you {You were} other {${Who("shooter")} was}} late: a random shot {result, select, miss {misses} other {HITS}} at {cell}`,
  "news.late": `{shooter, select, you {You were} other {${Who("shooter")} was}} late: random fire at {cells}.`,
  "news.newest": "Last shot: {result, select, miss {a miss} hit {a hit} other {a ship sunk}} at {cell}",
  "news.score": `Score: ${Who("first")} **{firstScore} – {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,

  "waters.own": "**Your waters**",
  "waters.enemy": "**Enemy waters**",
  "waters.afloat": "{afloat, plural, one {# ship} other {# ships}} afloat",

  "firing.score": "Score **{own} – {enemy}**",
  /** The enemy's ships, drawn as rows of squares, and then as their lengths. */
  "firing.afloat": "To sink: {ships}",
  "firing.afloat-in-words":
    "{count, plural, =1 {One ship left, {lengths} long} other {Ships left: {lengths} long}}",
  "firing.ran-out": "{left, plural, one {One more late turn} other {# more late turns}} and you lose.",

  "firing.your-turn": `**Your turn, ${who("player")}**`,
  "firing.moved":
    "Time ran out: {count, plural, =1 {a ship that was in the way moved to {cell}} other {# ships that were in the way moved}}.",
  "firing.waiting": `Waiting for ${who("opponent")}`,
  "firing.pick-column": "Pick a column.",
  "firing.pick-row": "Pick a row in {column}.",
  "firing.aim-ahead": "You can aim ahead.",
  "firing.lined-up": "{count, plural, one {{cells} is} other {# shots are}} lined up.",
  "firing.salvo-progress": "Salvo: {chosen, number} of {allowed, number} chosen",
  "button.more": "More",
  "button.fire": "Fire",
  "button.cancel-shot": "Cancel shot",

  "theme.name":
    "{theme, select, emoji {Theme: emoji} picture {Theme: picture} text {Theme: text} other {Theme: words}}",
  "theme.description":
    "{theme, select, emoji {Emoji grids, which update at once} picture {Ships drawn as ships, in a picture} text {Plain text, for narrow phones} other {No grid, for screen readers}}",
  "firing.your-turn-against": `**Your turn** vs {opponent, select, computer {computer} other {${who("opponent")}}}`,
  "attack.fire-on": "**Fire away!**",
  "attack.answers-later": `${Who("opponent")} fires back by {time}`,
  "attack.done": "**All sunk in {count, plural, one {# shot} other {# shots}}!**",
  "attack.to-beat-shots": `${Who("opponent")} can still win, by sinking your fleet in {count, plural, one {# shot} other {# shots}} or fewer.`,
  "attack.to-beat-misses": `${Who("opponent")} can still win, by sinking your fleet {count, plural, =0 {without a miss} one {with at most # miss} other {with at most # misses}}.`,
  "attack.out-of-reach": `${Who("opponent")} can't catch up with that.`,
  "attack.result-follows": "You'll hear who won.",
  "attack.press-to-call": "Now let them know.",
  "button.call-opponent": "Ping my opponent",
} as const;
