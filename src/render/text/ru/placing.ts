import { who, Who, ACCUSATIVE, numberedShip, THE_SHIP } from "./grammar.ts";

export const placing = {
  "placing.title": `Расставьте флот, ${who("player")}`,
  "placing.ready": "Ваш флот готов",
  "placing.awaiting-anyone": "Ждём, кто примет вызов.",
  "placing.awaiting-accept": `Ждём, когда ${who("opponent")} примет вызов.`,
  "placing.opponent-ready": `**${Who("opponent")} уже ждёт вас.**`,
  "placing.awaiting-ready": `**Ждём, пока ${who("opponent")}** расставит флот.`,
  "placing.opponent-placing": `${Who("opponent")} готовится.`,
  "placing.reuse": "Расставить как раньше?",
  "placing.seen-last": `${Who("opponent")} знает ваш прошлый флот.`,
  "placing.seen-this": `${Who("opponent")} знает эту расстановку!`,
  "placing.seen-by-someone": "Ваш прошлый флот уже видели.",
  "button.shuffle": "Наугад",
  "button.edit": "Править",
  "button.last-fleet": "Прошлый флот",
  "button.ready": "К бою",
  "editor.title": `Передвиньте ${numberedShip(ACCUSATIVE)}`,
  "editor.picked": `${THE_SHIP}: {cells}`,
  "editor.ship": `${THE_SHIP} ({length})`,
  "editor.column": "Столбец {column}",
  "editor.row": "Ряд {row}",
  "button.turn-ship": "Повернуть",
  "placing.stands-as-it-lies": "Можно уйти: флот останется как есть.",
  "placing.free-to-go": "Можно уйти и сыграть, когда придёт ваш черёд.",
  "placing.live-or-later":
    "Если вызов примут за {minutes, number} минут, игра пойдёт сразу. Потом можно уйти: флот останется как есть.",
};
