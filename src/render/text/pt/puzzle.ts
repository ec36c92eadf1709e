export const puzzle = {
  "puzzle.daily": "Enigma do dia",
  "puzzle.practice": "Treino",
  "puzzle.edition": "{day, date, day} · {size}×{size}",
  "puzzle.daily-title": "Enigma de {day, date, day}",
  "puzzle.practice-title": "Treino, {size}×{size}",
  "puzzle.pitch": "Ache a frota sem chutar. O número de cada fileira conta suas casas de navio ocultas.",
  "puzzle.ships":
    "Navios nunca se tocam, nem pelo canto. Um acerto afunda o navio inteiro e marca a água em volta.",
  "puzzle.spares":
    "Você tem {count, plural, one {# míssil} other {# mísseis}} de reserva. Um erro ou uma **Dica** gasta um. Se errar sem reserva, você perde.",
  "puzzle.ranking":
    "Uma tentativa. Conta a reserva gasta, depois o tempo. O relógio corre ao tocar em Começar.",
  "puzzle.pick-size": "O treino fica fora do ranking. Escolha um tamanho.",

  "puzzle.begin": "Ache uma casa que com certeza tem navio.",
  "puzzle.key": "À direita e embaixo: casas de navio ocultas",
  "puzzle.sunk": "{cell} afunda um navio de {length, number}!",
  "puzzle.miss": "{cell} é água",
  "puzzle.spares-left":
    "**{count, plural, =0 {Sem reserva: não erre} one {# míssil de reserva} other {# mísseis de reserva}}**",
  "words.lines": "Casas de navio por fileira:",
  "words.line": "{axis, select, row {Linha} other {Coluna}} {line}: {hidden, number} em {cells}.",
  "words.run": "{from} a {to}",

  "hint.full-line":
    "{axis, select, row {A linha} other {A coluna}} {line} {count, plural, one {esconde # casa de navio e só tem # livre.} other {esconde # casas de navio e só tem # livres.}}",
  "hint.longest-ship":
    "O maior navio precisa de {length, number} casas livres seguidas, numa fileira com {length, number} ou mais. {places, plural, =1 {Seu único lugar passa por} other {Seus # lugares passam por}} {cell}.",
  "hint.short-line":
    "Se o navio de {length, number} não cobrir {cell}, a água em volta deixa uma fileira sem casas suficientes. Em {from}–{to}, seria {axis, select, row {a linha} other {a coluna}} {line}.",
  "refusal.no-hint": "Uma dica gasta um míssil de reserva, e você não tem mais nenhum.",
  "hint.certain": "Há um navio em **{cell}**.",

  "puzzle.outcome": "{reason, select, sunk {Resolvido!} resigned {Você desistiu} other {Sem mísseis}}",
  "puzzle.solved-in":
    "**{time}**, {spares, plural, =0 {sem usar a reserva} one {com # míssil de reserva} other {com # mísseis de reserva}}",
  "puzzle.sank": "Afundou {sunk, number} de {ships, plural, one {# navio} other {# navios}}, em {time}",
  "puzzle.place": "**{rank}º** de {players, number} aqui, por enquanto",
  "puzzle.final-place": "**{rank}º** de {players, number} aqui",
  "puzzle.lesson": "Você errou em {missed}, quando **{cell}** era certa.",
  "puzzle.lesson-title": "Antes do seu erro em {cell}",
  "puzzle.withheld": "No fim do dia, Atualizar mostra a solução.",
  "puzzle.figure-time": "tempo",
  "puzzle.figure-sunk": "afundados",
  "puzzle.figure-spares": "{count, plural, =1 {reserva usada} other {reservas usadas}}",
  "puzzle.shared":
    "{result, select, flawless {Impecável, {name}!} solved {{name} resolveu!} other {O enigma venceu {name}}}",
  "puzzle.move": "{move, select, sunk {afundou} miss {água} other {dica}}",
  "puzzle.duration":
    "{minutes, plural, =0 {} one {# minuto e } other {# minutos e }}{seconds, plural, =1 {# segundo} other {# segundos}}",

  "button.start-puzzle": "Começar",
  "button.hint": "Dica",
  "button.practice": "Treinar",
  "button.lesson": "Ver",
};
