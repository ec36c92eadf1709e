export const puzzle = {
  "puzzle.daily": "Tagesrätsel",
  "puzzle.practice": "Übung",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Tagesrätsel, {day, date, day}",
  "puzzle.practice-title": "Übung, {size}×{size}",
  "puzzle.pitch": "Finde die Flotte ohne Raten. Die Zahl einer Linie nennt ihre verborgenen Schiffsfelder.",
  "puzzle.ships":
    "Schiffe berühren sich nie, auch nicht über Eck. Ein Treffer versenkt das ganze Schiff und markiert das Wasser darum.",
  "puzzle.spares":
    "Du hast {count, plural, one {# Reserverakete} other {# Reserveraketen}}. Fehlschuss oder **Tipp** kostet eine. Verfehlst du ohne Reserve, ist es aus.",
  "puzzle.ranking": "Ein Versuch. Es zählt die verbrauchte Reserve, dann die Zeit. Die Uhr läuft ab „Start“.",
  "puzzle.pick-size": "Übungen zählen nicht für die Rangliste. Wähle eine Größe.",

  "puzzle.begin": "Finde ein Feld, auf dem ein Schiff liegen muss.",
  "puzzle.key": "Rechts und unten: verborgene Schiffsfelder",
  "puzzle.sunk": "{cell} versenkt ein {length, number}er-Schiff!",
  "puzzle.miss": "{cell} ist Wasser",
  "puzzle.spares-left":
    "**{count, plural, =0 {Keine Reserve mehr} one {# Reserverakete} other {# Reserveraketen}}**",
  "words.lines": "Verborgene Schiffsfelder je Linie:",
  "words.line": "{axis, select, row {Zeile} other {Spalte}} {line} hat {hidden, number} in {cells}.",
  "words.run": "{from} bis {to}",

  "hint.full-line":
    "{axis, select, row {Zeile} other {Spalte}} {line} {count, plural, one {verbirgt # Schiffsfeld und hat nur # freies Feld.} other {verbirgt # Schiffsfelder und hat nur # freie Felder.}}",
  "hint.longest-ship":
    "Das längste Schiff braucht {length, number} freie Felder am Stück, in einer Linie mit mindestens {length, number}. {places, plural, =1 {Es passt nur über} =2 {Beide Möglichkeiten führen über} other {Alle # Möglichkeiten führen über}} {cell}.",
  "hint.short-line":
    "Liegt das {length, number}er-Schiff nicht auf {cell}, nimmt sein Wasser einer Linie zu viele Felder. Bei {from}–{to} ist das {axis, select, row {Zeile} other {Spalte}} {line}.",
  "refusal.no-hint": "Ein Tipp kostet eine Reserverakete, und du hast keine mehr.",
  "hint.certain": "Auf **{cell}** liegt ein Schiff.",

  "puzzle.outcome": "{reason, select, sunk {Gelöst!} resigned {Aufgegeben} other {Keine Raketen mehr}}",
  "puzzle.solved-in":
    "**{time}**, {spares, plural, =0 {ohne Reserve} one {mit # Reserverakete} other {mit # Reserveraketen}}",
  "puzzle.sank": "{sunk, number} von {ships, plural, one {# Schiff} other {# Schiffen}} versenkt, in {time}",
  "puzzle.place": "Hier bisher **Platz {rank}** von {players, number}",
  "puzzle.final-place": "Hier **Platz {rank}** von {players, number}",
  "puzzle.lesson": "Du hast auf {missed} geschossen, als **{cell}** sicher war.",
  "puzzle.lesson-title": "Vor deinem Fehlschuss auf {cell}",
  "puzzle.withheld": "Nach Tagesende zeigt „Neu laden“ die Lösung.",
  "puzzle.figure-time": "Zeit",
  "puzzle.figure-sunk": "versenkt",
  "puzzle.figure-spares": "{count, plural, one {Reserve} other {Reserven}}",
  "puzzle.shared":
    "{result, select, flawless {Fehlerfrei, {name}!} solved {{name} hat’s gelöst!} other {Zu knifflig für {name}}}",
  "puzzle.move": "{move, select, sunk {versenkt} miss {Wasser} other {Tipp}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# Minute } other {# Minuten }}{seconds, plural, one {# Sekunde} other {# Sekunden}}",

  "button.start-puzzle": "Start",
  "button.hint": "Tipp",
  "button.practice": "Üben",
  "button.lesson": "Zeigen",
};
