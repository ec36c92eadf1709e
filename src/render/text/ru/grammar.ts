import { byShip, capital, lower, numberOf, upper } from "../icu.ts";

// Glossary: Battleship морской бой, duel дуэль, party общий бой, hunt охота, daily hunt охота дня, Review разбор,
// board табло, panel панель, grid поле, cell клетка, column столбец, row ряд, salvo залп, missile ракета,
// streak серия, thread ветка, game игра, puzzle задача, season сезон, home message меню.
// The `seabattle` rules are «Без касаний», since the game itself has their name.
//
// The reader is «вы», as in Discord, which also has no gender in the past tense. Anyone else acts in the present
// tense, and a name stays in the nominative: «игрока» before it takes the case.

/** `one` also serves 21 and 101, so words that show no number take `oneOrSeveral`. */
export const plural = (count: string, one: string, few: string, many: string): string =>
  `{${count}, plural, one {${one}} few {${few}} many {${many}} other {${few}}}`;

export const oneOrSeveral = (count: string, one: string, several: string): string =>
  `{${count}, plural, =1 {${one}} other {${several}}}`;

/** A noun's forms after 1, 2 and 5, as a function of the argument that counts it. */
const counted =
  (one: string, few: string, many: string) =>
  (count: string, figure = "#"): string =>
    plural(count, `${figure} ${one}`, `${figure} ${few}`, `${figure} ${many}`);

export const ships = counted("корабль", "корабля", "кораблей");
export const shots = counted("выстрел", "выстрела", "выстрелов");
export const hits = counted("попадание", "попадания", "попаданий");
export const HITS = counted("ПОПАДАНИЕ", "ПОПАДАНИЯ", "ПОПАДАНИЙ");
export const points = counted("очко", "очка", "очков");
export const players = counted("игрок", "игрока", "игроков");
export const games = counted("игра", "игры", "игр");
export const wins = counted("победа", "победы", "побед");
export const cells = counted("клетка", "клетки", "клеток");
export const missiles = counted("ракета", "ракеты", "ракет");
export const seconds = counted("секунда", "секунды", "секунд");
export const minutes = counted("минута", "минуты", "минут");
export const hours = counted("час", "часа", "часов");
export const days = counted("день", "дня", "дней");
export const times = counted("раз", "раза", "раз");
export const cellsAccusative = counted("клетку", "клетки", "клеток");
export const missilesAccusative = counted("ракету", "ракеты", "ракет");
export const minutesAccusative = counted("минуту", "минуты", "минут");
export const missilesGenitive = counted("ракеты", "ракет", "ракет");
export const shipsGenitive = counted("корабля", "кораблей", "кораблей");

export const who = (role: string): string =>
  `{${role}, select, you {вы} computer {компьютер} admiral {Адмирал} former {бывший игрок} anyone {любой желающий} other {{${role}Name}}}`;

export const Who = (role: string): string =>
  `{${role}, select, you {Вы} computer {Компьютер} admiral {Адмирал} former {Бывший игрок} anyone {Любой желающий} other {{${role}Name}}}`;

/** The genitive, which for a commander is also the accusative, unless it is the computer. */
export const whom = (role: string): string =>
  `{${role}, select, you {вас} computer {компьютера} admiral {Адмирала} former {бывшего игрока} anyone {любого желающего} other {игрока {${role}Name}}}`;

/** A carrier, a battleship, a cruiser, a submarine and a destroyer. */
type Forms = readonly [string, string, string, string, string];

export const NOMINATIVE: Forms = ["авианосец", "линкор", "крейсер", "подлодка", "эсминец"];
export const ACCUSATIVE: Forms = ["авианосец", "линкор", "крейсер", "подлодку", "эсминец"];
export const GENITIVE: Forms = ["авианосца", "линкора", "крейсера", "подлодки", "эсминца"];
export const GENITIVE_PLURAL: Forms = ["авианосцев", "линкоров", "крейсеров", "подлодок", "эсминцев"];

type Casing = (word: string) => string;

export function ship(forms: Forms, casing = lower, role = "ship"): string {
  return byShip(role, forms.map(casing));
}

/** «авианосец», or where there are several, «эсминец 2». */
export const numberedShip = (forms: Forms, casing = lower, role = "ship"): string =>
  `${ship(forms, casing, role)}${numberOf(role)}`;

/** «линкор», «2 линкора», «5 линкоров». */
export const shipsOfKind = (singular: Forms, casing: Casing): string =>
  oneOrSeveral(
    "count",
    ship(singular, casing),
    plural(
      "count",
      `#\u00a0${ship(singular, casing)}`,
      `#\u00a0${ship(GENITIVE, casing)}`,
      `#\u00a0${ship(GENITIVE_PLURAL, casing)}`,
    ),
  );

/** Only the submarine is feminine. */
export const agreeing = (masculine: string, feminine: string): string =>
  `{ship, select, Submarine {${feminine}} other {${masculine}}}`;

export const SHIP = ship(ACCUSATIVE, upper);
export const THE_SHIP = numberedShip(NOMINATIVE, capital);
export const OF_THE_SHIP = numberedShip(GENITIVE);
export const VERSUS = `${Who("first")} — ${Who("second")}`;
export const RECORD = "{won, number}\u00a0поб. · {lost, number}\u00a0пор.";
export const SPLASH = "{variant, plural, =0 {Мимо!} =1 {Промах!} other {Бултых!}}";
export const RULES =
  "{rules, select, quick {Быстрый бой} classic {Классика} armada {Армада} other {Без касаний}}";
export const THEME = "{theme, select, emoji {эмодзи} picture {картинка} text {текст} other {слова}}";
export const HIGHLIGHT = "{kind, select, luckiest {Главная удача} costliest {Главная ошибка} other {Ошибка}}";
