import type { Vocabulary } from "../../../game/notation/vocabulary.ts";
import { lower } from "../icu.ts";
import { ships, cellsAccusative, ACCUSATIVE, ship, THE_SHIP, OF_THE_SHIP } from "./grammar.ts";

export const typing = {
  "cell.not-a-cell": "Это не клетка. Укажите латинскую букву и число, например `G7`.",
  "cell.two-numbers": "Два числа можно понять по-разному. Укажите букву и число, например `G7`.",
  "cell.ambiguous-letter":
    "Это {script, select, cyrillic {кириллическая буква} greek {греческая буква} other {буква другого алфавита}}, и она может означать два разных столбца. Пишите латиницей, от A до {lastColumn}.",
  "cell.foreign-letter":
    "Это {script, select, cyrillic {кириллическая буква} greek {греческая буква} other {буква другого алфавита}}. Пишите латиницей, от A до {lastColumn}.",
  "cell.several-cells": "Стреляйте по одной клетке за раз, например `G7`.",
  "cell.no-such-column": "Такого столбца нет: они идут от A до {lastColumn}.",
  "cell.no-such-row": "Такого ряда нет: они идут от 1 до {lastRow}.",
  "cell.outside-grid": "Это за пределами поля: столбцы идут от A до {lastColumn}, ряды — от 1 до {lastRow}.",
  "fleet.too-many-ships": `Вы указали ${ships("given")}, это слишком много.`,
  "fleet.too-few-ships": `Вы указали ${ships("given")}, не хватает ${OF_THE_SHIP}.`,
  "fleet.trailing-junk": "«{text}» после последнего корабля — не позиция.",
  "fleet.unreadable": `«{text}» — не позиция для ${OF_THE_SHIP}.`,
  "fleet.not-a-direction": `«{text}» — не направление для ${OF_THE_SHIP}.`,
  "fleet.wrong-number": `${THE_SHIP} занимает ${cellsAccusative("length")}, а не {given}.`,
  "fleet.no-direction": `Для ${OF_THE_SHIP} не указано направление.`,
  "fleet.two-directions": `Для ${OF_THE_SHIP} указано два направления.`,
  "fleet.runs-off-grid": `${THE_SHIP} выходит за край поля: оно кончается на {lastCell}.`,
  "fleet.diagonal": `${THE_SHIP} стоит по диагонали, а так нельзя.`,
  "fleet.wrong-length": `${THE_SHIP} занимает ${cellsAccusative("length")}, а у вас выходит другая длина.`,
  "fleet.wrong-name": `Вы назвали ${ship(ACCUSATIVE, lower, "named")} вместо ${OF_THE_SHIP}.`,
  "fleet.ambiguous": `${THE_SHIP} может стоять на {one} или на {other}.`,
  "fleet.needs-commas": "Разделите корабли запятыми и укажите оба конца каждого, например `G2-G4`.",
  "fleet.example": "Укажите `h` (вправо) или `v` (вниз) и левую верхнюю клетку, например `vg2`.",
  "fleet.needed": `В этом флоте ${ships("count")}: {fleet}.`,
  "fleet.keep-order": "Соблюдайте этот порядок или назовите каждый корабль.",
  "fleet.unchanged": "Расстановка осталась прежней.",
};

export const vocabulary: Vocabulary = {
  Carrier: "авианосец, авианосцы, авианосца",
  Battleship: "линкор, линкоры, линкора, линейный корабль, броненосец",
  Cruiser: "крейсер, крейсеры, крейсера",
  Submarine: "подлодка, подлодку, подлодки, подводная лодка, подводную лодку, субмарина, субмарину",
  Destroyer: "эсминец, эсминцы, эсминца, миноносец, эскадренный миноносец, катер, катера",
  right: "вправо, направо, горизонтально, по горизонтали, горизонталь, гориз, гор, слева направо, на восток",
  down: "вниз, вертикально, по вертикали, вертикаль, верт, сверху вниз, на юг",
  left: "влево, налево, справа налево, на запад",
  up: "вверх, наверх, снизу вверх, на север",
  to: "до, по",
  and: "и, затем, потом",
  column: "столбец, столбце, колонка",
  ignored:
    "на, в, с, от, из, начиная, мой, моя, мою, корабль, корабли, поставь, клетка, клетку, клетке, клетки, клеток, палуба, палубы, палуб, длина, длиной, ряд, строка, ячейка, ряду, строке, огонь, выстрел",
};
