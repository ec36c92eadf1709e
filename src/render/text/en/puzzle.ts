export const puzzle = {
  "puzzle.daily": "Daily puzzle",
  "puzzle.practice": "Practice",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Daily puzzle, {day, date, day}",
  "puzzle.practice-title": "Practice, {size}×{size}",
  "puzzle.pitch":
    "Find the fleet without guessing. Each line's number counts the ship cells still hidden in it.",
  "puzzle.ships":
    "Ships never touch, even at a corner. One hit sinks a whole ship, and marks the water round it.",
  "puzzle.spares":
    "You have {count, plural, one {# spare missile} other {# spare missiles}}. A miss or a **Hint** uses one. Miss with none left, and you lose.",
  "puzzle.ranking":
    "One attempt, ranked by spares used and then by time. The clock starts when you press Start.",
  "puzzle.pick-size": "Practice is unranked. Pick a size.",

  "puzzle.begin": "Find a cell that must hold a ship.",
  "puzzle.key": "Right and bottom: ship cells still hidden",
  "puzzle.sunk": "{cell} sinks a {length, number}-cell ship!",
  "puzzle.miss": "{cell} is water",
  "puzzle.spares-left":
    "**{count, plural, =0 {No spares: a miss loses} one {# spare missile} other {# spare missiles}}**",
  "words.lines": "Ship cells left in each line:",
  "words.line": "{axis, select, row {Row} other {Column}} {line} hides {hidden, number} in {cells}.",
  "words.run": "{from} to {to}",

  "hint.full-line":
    "{axis, select, row {Row} other {Column}} {line} {count, plural, one {hides # ship cell, and has only # open cell.} other {hides # ship cells, and has only # open cells.}}",
  "hint.longest-ship":
    "The longest ship needs {length, number} open cells together, in a line whose number is {length, number} or more. {places, plural, =1 {The only such place covers} =2 {Both such places cover} other {All # such places cover}} {cell}.",
  "hint.short-line":
    "If the {length, number}-cell ship isn't on {cell}, the water round it leaves some line too few open cells. At {from}–{to}, that is {axis, select, row {row} other {column}} {line}.",
  "refusal.no-hint": "A hint takes a spare missile, and you have none left.",
  "hint.certain": "**{cell}** holds a ship.",

  "puzzle.outcome": "{reason, select, sunk {Solved!} resigned {You gave up} other {Out of missiles}}",
  "puzzle.solved-in": "**{time}**, with {spares, plural, =0 {no spares} one {# spare} other {# spares}} used",
  "puzzle.sank": "{sunk, number} of {ships, plural, one {# ship} other {# ships}} sunk, in {time}",
  "puzzle.place": "**#{rank}** of {players, number} here so far",
  "puzzle.final-place": "**#{rank}** of {players, number} here",
  "puzzle.lesson": "You missed at {missed}, when **{cell}** was certain.",
  "puzzle.lesson-title": "Before your miss at {cell}",
  "puzzle.withheld": "Once the day is over, Refresh shows the solution.",
  "puzzle.figure-time": "time",
  "puzzle.figure-sunk": "ships sunk",
  "puzzle.figure-spares": "{count, plural, one {spare used} other {spares used}}",
  "puzzle.shared":
    "{result, select, flawless {Flawless, {name}!} solved {{name} solved it!} other {Too tough for {name}}}",
  "puzzle.move": "{move, select, sunk {sunk} miss {miss} other {hint}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# minute } other {# minutes }}{seconds, plural, one {# second} other {# seconds}}",

  "button.start-puzzle": "Start",
  "button.hint": "Hint",
  "button.practice": "Practice",
  "button.lesson": "Show me",
} as const;
