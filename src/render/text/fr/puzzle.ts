export const puzzle = {
  "puzzle.daily": "Énigme du jour",
  "puzzle.practice": "Entraînement",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Énigme du {day, date, day}",
  "puzzle.practice-title": "Entraînement, {size}×{size}",
  "puzzle.pitch": "Trouve la flotte sans deviner. Le nombre d’une rangée compte ses cases de navire cachées.",
  "puzzle.ships":
    "Les navires ne se touchent pas, même en diagonale. Une touche coule tout le navire et marque l’eau autour.",
  "puzzle.spares":
    "Tu as {count, plural, one {# missile} other {# missiles}} de réserve. Un raté ou un **Indice** en coûte un. Un raté sans réserve fait perdre.",
  "puzzle.ranking":
    "Un seul essai, classé selon la réserve utilisée, puis le temps. Commencer lance le chrono.",
  "puzzle.pick-size": "L’entraînement n’est pas classé. Choisis une taille.",

  "puzzle.begin": "Trouve une case qui cache forcément un navire.",
  "puzzle.key": "À droite et en bas : cases de navire cachées",
  "puzzle.sunk": "{cell} coule un navire de {length, number} !",
  "puzzle.miss": "{cell} : à l’eau",
  "puzzle.spares-left":
    "**{count, plural, =0 {Plus de réserve} one {# missile de réserve} other {# missiles de réserve}}**",
  "words.lines": "Cases de navire par rangée :",
  "words.line": "{axis, select, row {Ligne} other {Colonne}} {line} : {hidden, number} en {cells}.",
  "words.run": "{from} à {to}",

  "hint.full-line":
    "{axis, select, row {La ligne} other {La colonne}} {line} {count, plural, one {cache # case de navire et n’a que # case libre.} other {cache # cases de navire et n’a que # cases libres.}}",
  "hint.longest-ship":
    "Le plus long navire demande {length, number} cases libres à la suite, dans une rangée marquée {length, number} ou plus. {places, plural, =1 {La seule place possible couvre} other {Les # places possibles couvrent}} {cell}.",
  "hint.short-line":
    "Si le navire de {length, number} évite {cell}, l’eau autour laisse trop peu de cases à une rangée. En {from}–{to}, c’est {axis, select, row {la ligne} other {la colonne}} {line}.",
  "refusal.no-hint": "Un indice coûte un missile de réserve, et tu n’en as plus.",
  "hint.certain": "**{cell}** cache un navire.",

  "puzzle.outcome": "{reason, select, sunk {Résolu !} resigned {Abandon} other {Missiles épuisés}}",
  "puzzle.solved-in":
    "**{time}**, {spares, plural, =0 {sans la réserve} one {avec # missile de réserve} other {avec # missiles de réserve}}",
  "puzzle.sank":
    "{sunk, plural, one {# navire coulé} other {# navires coulés}} sur {ships, number}, en {time}",
  "puzzle.place": "**Rang {rank}** sur {players, number} ici, pour l’instant",
  "puzzle.final-place": "**Rang {rank}** sur {players, number} ici",
  "puzzle.lesson": "Tu as raté en {missed}, alors que **{cell}** était sûre.",
  "puzzle.lesson-title": "Avant ton raté en {cell}",
  "puzzle.withheld": "La journée finie, Actualiser montre la solution.",
  "puzzle.figure-time": "temps",
  "puzzle.figure-sunk": "coulés",
  "puzzle.figure-spares": "{count, plural, one {réserve} other {réserves}}",
  "puzzle.shared":
    "{result, select, flawless {Sans faute, {name} !} solved {{name} a trouvé !} other {L’énigme résiste à {name}}}",
  "puzzle.move": "{move, select, sunk {coulé} miss {raté} other {indice}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# minute } other {# minutes }}{seconds, plural, one {# seconde} other {# secondes}}",

  "button.start-puzzle": "Commencer",
  "button.hint": "Indice",
  "button.practice": "S’entraîner",
  "button.lesson": "Voir",
};
