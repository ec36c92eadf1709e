export const puzzle = {
  "puzzle.daily": "Puzle del día",
  "puzzle.practice": "Práctica",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Puzle del {day, date, day}",
  "puzzle.practice-title": "Práctica, {size}×{size}",
  "puzzle.pitch":
    "Halla la flota sin adivinar. El número de cada línea cuenta sus casillas de barco ocultas.",
  "puzzle.ships":
    "Los barcos nunca se tocan, ni por una esquina. Un acierto hunde el barco entero y marca el agua que lo rodea.",
  "puzzle.spares":
    "Tienes {count, plural, one {# misil} other {# misiles}} de reserva. Un fallo o una **Pista** gasta uno. Si fallas sin reserva, pierdes.",
  "puzzle.ranking":
    "Un intento. Cuenta la reserva gastada y luego el tiempo. El reloj arranca al pulsar Empezar.",
  "puzzle.pick-size": "La práctica no entra en la clasificación. Elige un tamaño.",

  "puzzle.begin": "Busca dónde tiene que haber un barco.",
  "puzzle.key": "Derecha y abajo: casillas de barco ocultas",
  "puzzle.sunk": "¡{cell} hunde un barco de {length, number}!",
  "puzzle.miss": "{cell} es agua",
  "puzzle.spares-left":
    "**{count, plural, =0 {Sin reserva: no falles} one {# misil de reserva} other {# misiles de reserva}}**",
  "words.lines": "Casillas de barco por línea:",
  "words.line": "{axis, select, row {Fila} other {Columna}} {line}: {hidden, number} en {cells}.",
  "words.run": "{from} a {to}",

  "hint.full-line":
    "{axis, select, row {La fila} other {La columna}} {line} {count, plural, one {oculta # casilla de barco y solo tiene # libre.} other {oculta # casillas de barco y solo tiene # libres.}}",
  "hint.longest-ship":
    "El barco más largo necesita {length, number} casillas libres seguidas, en una línea con un {length, number} o más. {places, plural, =1 {Su único sitio pasa por} other {Sus # sitios pasan por}} {cell}.",
  "hint.short-line":
    "Si el barco de {length, number} no cubre {cell}, su agua deja alguna línea sin casillas suficientes. En {from}–{to}, sería {axis, select, row {la fila} other {la columna}} {line}.",
  "refusal.no-hint": "Una pista gasta un misil de reserva, y no te queda ninguno.",
  "hint.certain": "Hay un barco en **{cell}**.",

  "puzzle.outcome": "{reason, select, sunk {¡Resuelto!} resigned {Te rendiste} other {Sin misiles}}",
  "puzzle.solved-in":
    "**{time}**, {spares, plural, =0 {sin usar la reserva} one {con # misil de reserva} other {con # misiles de reserva}}",
  "puzzle.sank": "Hundiste {sunk, number} de {ships, plural, one {# barco} other {# barcos}}, en {time}",
  "puzzle.place": "**Puesto {rank}** de {players, number} aquí, por ahora",
  "puzzle.final-place": "**Puesto {rank}** de {players, number} aquí",
  "puzzle.lesson": "Fallaste en {missed}, cuando **{cell}** era segura.",
  "puzzle.lesson-title": "Antes de fallar en {cell}",
  "puzzle.withheld": "Al acabar el día, Actualizar muestra la solución.",
  "puzzle.figure-time": "tiempo",
  "puzzle.figure-sunk": "hundidos",
  "puzzle.figure-spares": "{count, plural, one {reserva usada} other {reservas usadas}}",
  "puzzle.shared":
    "{result, select, flawless {¡Impecable, {name}!} solved {¡{name} lo resolvió!} other {Se le resistió a {name}}}",
  "puzzle.move": "{move, select, sunk {hundido} miss {agua} other {pista}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# minuto y } other {# minutos y }}{seconds, plural, one {# segundo} other {# segundos}}",

  "button.start-puzzle": "Empezar",
  "button.hint": "Pista",
  "button.practice": "Practicar",
  "button.lesson": "Verlo",
};
