import { ship, Who } from "./grammar.ts";

export const common = {
  "commander.name": Who("commander"),

  "fleet.kind": `{count, plural, =1 {${ship("ship")}} other {# ${ship("ship")}s}} ({length})`,

  "rules.title":
    "{rules, select, quick {Quick} classic {Classic} armada {Armada} other {Sea battle}} {size}×{size}",
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "One hit sinks a whole ship and scores a point.",
  "rules.no-touching": "Ships never touch, not even at a corner.",
  "rules.marks-water": "The water round a sunk ship is marked.",

  "terms.extra-shot": "a hit fires again",
  "terms.salvo": "salvo",
  "terms.salvo-explained": "A turn is a shot for each of your ships afloat.",
  "terms.blitz-explained": "You have {seconds, plural, one {# second} other {# seconds}} a turn.",
  "terms.pace": "{pace, select, live {live} blitz {blitz} other {slow}} pace",
  "terms.level": "{level, select, easy {easy} normal {normal} hard {hard} other {admiral}} level",

  "record.marksmanship":
    "{shots, plural, one {# shot} other {# shots}} · {accuracy, number, percent} accuracy",
  "record.totals": "{played, number} played · {won, number} won · {lost, number} lost",
  "record.season-points": "{points, plural, one {**+#** season point} other {**+#** season points}}",

  "button.back": "Back",
  "button.cancel": "Cancel",
  "button.next": "Next",
  "button.previous": "Previous",
  "button.refresh": "Refresh",
  "button.resign": "Resign",
  "button.share": "Share",
  "button.play-computer": "Play the computer",
  "terms.first-salvo": "The very first salvo is half that.",
} as const;
