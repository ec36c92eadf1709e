import { SHIP } from "./grammar.ts";

export const logbook = {
  "logbook.tab-playing": "Playing",
  "logbook.tab-finished": "Finished",
  "logbook.title": "Your logbook",
  "logbook.none": "Games that you finish appear here, and stay for 30 days.",
  "logbook.result": "{result, select, won {Won} lost {Lost} other {Not counted}}",
  "replay.title": "Battleship",
  "replay.sunk": `{count, plural, =1 {${SHIP("ship")} sunk!} other {# ships sunk!}}`,
  "replay.won-by": `{how, select, sunk {In {count, plural, one {# shot} other {# shots}}} resigned {By resignation} other {By timeout}}`,
  "replay.alt": "An animated replay of the game, shot by shot.",
} as const;
