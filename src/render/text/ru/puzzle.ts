export const puzzle = {
  "puzzle.daily": "Задача дня",
  "puzzle.practice": "Тренировка",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Задача дня, {day, date, day}",
  "puzzle.practice-title": "Тренировка, {size}×{size}",
  "puzzle.pitch": "Найдите флот, не гадая. Число у линии — сколько в ней скрыто клеток кораблей.",
  "puzzle.ships":
    "Корабли не касаются даже углами. Одно попадание топит весь корабль и отмечает воду вокруг.",
  "puzzle.spares":
    "В запасе {count, plural, one {# ракета} few {# ракеты} many {# ракет} other {# ракет}}. Промах или **Подсказка** тратит одну. Промах без запаса — поражение.",
  "puzzle.ranking":
    "Одна попытка. Место зависит от потраченного запаса, затем от времени. «Начать» включает таймер.",
  "puzzle.pick-size": "Тренировка идёт вне зачёта. Выберите размер.",

  "puzzle.begin": "Найдите клетку, где точно есть корабль.",
  "puzzle.key": "Справа и снизу: скрытые клетки кораблей",
  "puzzle.sunk": "{cell}: потоплен корабль длиной {length, number}!",
  "puzzle.miss": "{cell} — вода",
  "puzzle.spares-left":
    "**{count, plural, =0 {Запаса больше нет} one {В запасе # ракета} few {В запасе # ракеты} many {В запасе # ракет} other {В запасе # ракет}}**",
  "words.lines": "Клетки кораблей в линиях:",
  "words.line": "{axis, select, row {Ряд} other {Столбец}} {line}: {hidden, number} на {cells}.",
  "words.run": "{from}–{to}",

  "hint.full-line":
    "{axis, select, row {Ряд} other {Столбец}} {line} скрывает {count, plural, one {# клетку} few {# клетки} many {# клеток} other {# клеток}} кораблей, и свободных в нём столько же.",
  "hint.longest-ship":
    "Самому длинному кораблю нужно {length, plural, one {# свободная клетка} few {# свободные клетки} many {# свободных клеток} other {# свободных клеток}} подряд в линии с числом от {length, number}. {places, plural, =1 {Единственное такое место накрывает} other {Таких мест #, и все накрывают}} {cell}.",
  "hint.short-line":
    "Если корабль длиной {length, number} не на {cell}, вода вокруг отнимет у какой-то линии нужные клетки. На {from}–{to} это {axis, select, row {ряд} other {столбец}} {line}.",
  "refusal.no-hint": "Подсказка стоит запасной ракеты, а у вас их не осталось.",
  "hint.certain": "На **{cell}** есть корабль.",

  "puzzle.outcome": "{reason, select, sunk {Решено!} resigned {Вы сдались} other {Ракеты кончились}}",
  "puzzle.solved-in": "**{time}**, {spares, plural, =0 {запас не тронут} other {из запаса ушло: #}}",
  "puzzle.sank": "Потоплено {sunk, number} из {ships, number}, время {time}",
  "puzzle.place": "Пока здесь **{rank}-е место** из {players, number}",
  "puzzle.final-place": "Здесь **{rank}-е место** из {players, number}",
  "puzzle.lesson": "Вы промахнулись по {missed}, а на **{cell}** точно был корабль.",
  "puzzle.lesson-title": "Перед промахом по {cell}",
  "puzzle.withheld": "Когда день кончится, «Обновить» покажет решение.",
  "puzzle.figure-time": "время",
  "puzzle.figure-sunk": "потоплено",
  "puzzle.figure-spares": "{count, plural, other {из запаса}}",
  "puzzle.shared":
    "{result, select, flawless {Безупречно, {name}!} solved {{name}: решено!} other {{name}: не в этот раз}}",
  "puzzle.move": "{move, select, sunk {потоплен} miss {мимо} other {подсказка}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# минута } few {# минуты } many {# минут } other {# минут }}{seconds, plural, one {# секунда} few {# секунды} many {# секунд} other {# секунд}}",

  "button.start-puzzle": "Начать",
  "button.hint": "Подсказка",
  "button.practice": "Тренировка",
  "button.lesson": "Показать",
};
