import { byShip, capital, ifYou, lower, numberOf, upper } from "./icu.ts";
import type { Language } from "./language.ts";

// Glossary: Battleship морской бой, duel дуэль, party общий бой, hunt охота, daily hunt охота дня, Review разбор,
// board табло, panel панель, grid поле, cell клетка, column столбец, row ряд, salvo залп, missile ракета,
// streak серия, thread ветка. The `seabattle` rules are «Без касаний», since the game itself has their name.
//
// The reader is «вы», as in Discord, which also has no gender in the past tense. Anyone else acts in the present
// tense, and a name stays in the nominative: «игрока» before it takes the case.

/** `one` also serves 21 and 101, so words that show no number take `oneOrSeveral`. */
const plural = (count: string, one: string, few: string, many: string): string =>
  `{${count}, plural, one {${one}} few {${few}} many {${many}} other {${few}}}`;

const oneOrSeveral = (count: string, one: string, several: string): string =>
  `{${count}, plural, =1 {${one}} other {${several}}}`;

/** A noun's forms after 1, 2 and 5, as a function of the argument that counts it. */
const counted =
  (one: string, few: string, many: string) =>
  (count: string, figure = "#"): string =>
    plural(count, `${figure} ${one}`, `${figure} ${few}`, `${figure} ${many}`);

const ships = counted("корабль", "корабля", "кораблей");
const shots = counted("выстрел", "выстрела", "выстрелов");
const hits = counted("попадание", "попадания", "попаданий");
const HITS = counted("ПОПАДАНИЕ", "ПОПАДАНИЯ", "ПОПАДАНИЙ");
const points = counted("очко", "очка", "очков");
const players = counted("игрок", "игрока", "игроков");
const games = counted("игра", "игры", "игр");
const wins = counted("победа", "победы", "побед");
const cells = counted("клетка", "клетки", "клеток");
const missiles = counted("ракета", "ракеты", "ракет");
const seconds = counted("секунда", "секунды", "секунд");
const minutes = counted("минута", "минуты", "минут");
const hours = counted("час", "часа", "часов");
const days = counted("день", "дня", "дней");
const times = counted("раз", "раза", "раз");
const cellsAccusative = counted("клетку", "клетки", "клеток");
const missilesAccusative = counted("ракету", "ракеты", "ракет");
const minutesAccusative = counted("минуту", "минуты", "минут");
const missilesGenitive = counted("ракеты", "ракет", "ракет");
const shipsGenitive = counted("корабля", "кораблей", "кораблей");

const who = (role: string): string =>
  `{${role}, select, you {вы} computer {компьютер} admiral {Адмирал} former {бывший игрок} anyone {любой желающий} other {{${role}Name}}}`;

const Who = (role: string): string =>
  `{${role}, select, you {Вы} computer {Компьютер} admiral {Адмирал} former {Бывший игрок} anyone {Любой желающий} other {{${role}Name}}}`;

/** The genitive, which for a commander is also the accusative, unless it is the computer. */
const whom = (role: string): string =>
  `{${role}, select, you {вас} computer {компьютера} admiral {Адмирала} former {бывшего игрока} anyone {любого желающего} other {игрока {${role}Name}}}`;

/** A carrier, a battleship, a cruiser, a submarine and a destroyer. */
type Forms = readonly [string, string, string, string, string];

const NOMINATIVE: Forms = ["авианосец", "линкор", "крейсер", "подлодка", "эсминец"];
const ACCUSATIVE: Forms = ["авианосец", "линкор", "крейсер", "подлодку", "эсминец"];
const GENITIVE: Forms = ["авианосца", "линкора", "крейсера", "подлодки", "эсминца"];
const GENITIVE_PLURAL: Forms = ["авианосцев", "линкоров", "крейсеров", "подлодок", "эсминцев"];

type Casing = (word: string) => string;

function ship(forms: Forms, casing = lower, role = "ship"): string {
  return byShip(role, forms.map(casing));
}

/** «авианосец», or where there are several, «эсминец 2». */
const numberedShip = (forms: Forms, casing = lower, role = "ship"): string =>
  `${ship(forms, casing, role)}${numberOf(role)}`;

/** «линкор», «2 линкора», «5 линкоров». */
const shipsOfKind = (singular: Forms, casing: Casing): string =>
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
const agreeing = (masculine: string, feminine: string): string =>
  `{ship, select, Submarine {${feminine}} other {${masculine}}}`;

const SHIP = ship(ACCUSATIVE, upper);
const THE_SHIP = numberedShip(NOMINATIVE, capital);
const OF_THE_SHIP = numberedShip(GENITIVE);
const VERSUS = `${Who("first")} — ${Who("second")}`;
const RECORD = "{won, number}\u00a0поб. · {lost, number}\u00a0пор.";
const SPLASH = "{variant, plural, =0 {Мимо!} =1 {Промах!} other {Бултых!}}";
const RULES = "{rules, select, quick {Быстрый бой} classic {Классика} armada {Армада} other {Без касаний}}";
const THEME = "{theme, select, emoji {эмодзи} picture {картинка} text {текст} other {слова}}";
const HIGHLIGHT = "{kind, select, luckiest {Главная удача} costliest {Главная ошибка} other {Ошибка}}";

const messages: Language["messages"] = {
  // The board
  "challenge.title": `${Who("challenger")} вызывает ${whom("invitee")} на морской бой!`,
  "challenge.open": "Играет тот, кто первым примет вызов.",
  "challenge.question": "{mention}, принимаете вызов?",
  "button.accept": "Принять",
  "button.decline": "Отклонить",

  "board.title": VERSUS,
  "board.ready": `${Who("player")}: флот готов`,
  "board.placing": `${Who("player")} расставляет корабли`,
  "board.turn": `**Ходит ${who("player")}**`,
  "board.waters": `**${Who("owner")}** · ${ships("afloat")} на плаву`,
  "board.as-of": "Обновлено: {time}. Текущая позиция — по кнопке «Мой флот».",
  "board.link": "{to, select, thread {Ветка} other {Табло}}",
  "button.my-fleet": "Мой флот",

  "reminder.fire": `{mention}, ваш ход в дуэли против ${whom("opponent")}.`,
  "reminder.place": `{mention}, расставьте корабли: вас ждёт ${who("opponent")}.`,
  "reminder.deadline": "Срок: {time}. Потом соперник сможет забрать победу.",
  "button.take-turn": "Сделать ход",

  "clock.accept": "Принять вызов можно до {time}",
  "clock.get-ready": "Срок: {time}",
  "clock.deadline": `${ifYou("player", "Ваш срок", `Срок для ${whom("player")}`)}: {time}`,
  "clock.claimable": `${ifYou("claimant", "Вы можете", `${Who("claimant")} может`)} забрать победу до {time}`,
  "clock.turn": "Срок: {time}",
  "clock.claim-by": "Заберите победу до {time}",
  "clock.overdue": "Время вышло: победу могут забрать.",
  "button.claim": "Забрать победу",

  // Shared pictures
  "card.record": "Послужной список",
  "card.captain": "Капитан",
  "card.number": "{value, number}",
  "card.games": plural("count", "игра", "игры", "игр"),
  "card.rating": "рейтинг",
  "card.win-rate": "доля побед",
  "card.won-of": `${wins("won")} из {played, number}`,
  "card.missiles": plural("count", "ракета", "ракеты", "ракет"),
  "card.par": "у Адмирала",
  "card.streak": "серия дней",
  "card.trail-alt": "Все ракеты по порядку: {results}",
  "card.result": "{result, select, miss {мимо} hit {ранен} other {потоплен}}",

  // Commands
  "command.battleship": "Играть в морской бой",
  "command.challenge": "Вызвать на дуэль друга или любого желающего",
  "command.daily": "Охота дня: один флот на весь сервер, одна попытка",
  "command.end": "Модераторам: прервать без зачёта дуэль или общий бой в этом канале",
  "command.fire": "Выстрелить, введя клетку",
  "command.forget": "Стереть всё, что бот хранит о вас",
  "command.help": "Как играть: правила и обозначения",
  "command.hunt": "Потопить скрытый флот, пока не кончились ракеты",
  "command.leaderboard": "Таблица лидеров сервера и итоги охоты дня",
  "command.place": "Расставить корабли текстом",
  "command.resign": "Сдаться в игре в этом канале",
  "command.settings": "Посмотреть или изменить свои настройки",
  "command.show": "Снова показать свою панель внизу канала",
  "command.solo": "Играть с компьютером. Без параметров — как в прошлый раз",
  "command.stats": "Статистика игрока",
  "option.challenge.opponent": "Если не указать, играет первый принявший вызов",
  "option.end.player": "Любой участник игры",
  "option.extra-shot": "Попал — стреляй ещё",
  "option.fire.cell": "Латинская буква и число, например G7. Залп: A1 B2 C3",
  "option.place.ships":
    "От больших к малым: h (вправо) или v (вниз) и левая верхняя клетка. Например: ha1 ha3 vg2",
  "option.settings.reminders": "Упоминать ли вас, когда дуэль ждёт хода",
  "option.stats.player": "Если не указать — ваша статистика",
  "option.rules": "Поле и флот (по умолчанию {usual})",
  "option.pace": "Время на ход (по умолчанию {usual})",
  "option.level": "Сила компьютера (по умолчанию {usual})",
  "option.difficulty": "Запас ракет (по умолчанию {usual})",
  "option.theme": "Вид поля: эмодзи, картинка, текст или слова для чтения с экрана",
  "option.language": "Язык ваших экранов",
  "option.salvo": "За ход — по выстрелу с каждого корабля на плаву (правила quick и classic)",
  "choice.follow-discord": "Как в Discord",

  "choice.rules": `{rules}: {size}×{size}, ${ships("ships")}{rules, select, armada {, тонут сразу} seabattle {, без касаний} other {}}`,
  "choice.pace": `{pace}: {unit, select, second {${seconds("count")}} minute {${minutes("count")}} other {${hours("count")}}} на ход`,
  "choice.difficulty": `{difficulty}: ${missiles("count")}`,

  // Common words
  "commander.name": Who("commander"),

  "fleet.kind": `${shipsOfKind(NOMINATIVE, lower)} ({length})`,

  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "Флот: {fleet}.",
  "rules.one-hit-sinks": "Одно попадание топит корабль и даёт очко.",
  "rules.no-touching": "Корабли не касаются даже углами.",
  "rules.marks-water": "Вода вокруг потопленных отмечается.",

  "terms.extra-shot": "попал — стреляй ещё",
  "terms.salvo": "залп",
  "terms.salvo-explained": "За ход стреляет каждый ваш корабль на плаву.",
  "terms.blitz-explained": `На ход — ${seconds("seconds")}.`,
  "terms.pace": "{pace, select, live {живой темп} blitz {блиц} other {без спешки}}",
  "terms.level":
    "{level, select, easy {лёгкий уровень} normal {средний уровень} hard {сложный уровень} other {уровень Адмирала}}",

  "record.marksmanship": `${shots("shots")} · точность {accuracy, number, percent}`,
  "record.totals": `${games("played")} · ${RECORD}`,

  "button.back": "Назад",
  "button.cancel": "Отменить",
  "button.next": "Далее",
  "button.previous": "Назад",
  "button.refresh": "Обновить",
  "button.resign": "Сдаться",
  "button.share": "Поделиться",
  "button.play-computer": "С компьютером",

  // The daily hunt
  "daily.unranked":
    "Эта охота вне зачёта{why, select, replayed {: это вторая попытка с тем же флотом} late {: она завершилась, когда её день уже прошёл} other { по решению модератора}}.",
  "recap.title": "Вчерашняя охота",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `**{name}** забирает корону: ${missiles("count", "**#**")}!`,
  "recap.crown-shared": `Корону делят лучшие: у каждого ${missiles("count", "**#**")}!`,
  "recap.unsunk": "Флот ушёл: никто его не потопил.",
  "recap.streak": `Серия сервера: **${days("days")}**`,
  "recap.invitation": "Новый флот уже спрятан. У вас одна попытка.",
  "button.play": "Играть",

  // Endings
  "ending.wins": `Побеждает ${who("winner")}!`,
  "ending.victory": `ПОБЕДА за вами, ${who("winner")}!`,
  "ending.defeat": `Поражение. Побеждает ${who("winner")}`,
  "ending.all-sunk": `Весь ${ifYou("loser", "ваш флот", `флот ${whom("loser")}`)} потоплен.`,
  "ending.resigned": `${ifYou("loser", "Вы сдались", `${Who("loser")} сдаётся`)}.`,
  "ending.out-of-time": `У ${whom("loser")} вышло время.`,
  "ending.declined": `${Who("invitee")} отклоняет вызов ${whom("challenger")}`,
  "ending.cancelled": `${Who("challenger")} отменяет вызов`,
  "ending.withdrawn": `Вызов ${whom("challenger")} снят`,
  "ending.expired": `Вызов ${whom("challenger")} остался без ответа`,
  "ending.moderated": "Дуэль прервана модератором",
  "ending.moderated-by": "Модератор {name} прерывает дуэль",
  "ending.thread-locked": "Ветка заблокирована, дуэль не продолжить",
  "ending.channel-gone": "Канала этой дуэли больше нет",
  "ending.nobody-ready": "Никто не расставил корабли, дуэль закрыта",
  "ending.uncounted": "Эта игра не засчитана.",
  "ending.waters": `**Поле ${whom("owner")}**`,
  "ending.rating": "Рейтинг **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Рейтинг **{rating}** ({sign}{change}, калибровка)",
  "button.rematch": "Реванш",
  "button.review": "Разбор",

  "picture.victory": "Победа!",
  "picture.defeat": "Поражение",
  "picture.no-result": "Без результата",
  "picture.player": "Игрок {number}",
  "figure.shots": plural("count", "выстрел", "выстрела", "выстрелов"),
  "figure.accuracy": "точность",
  "figure.percent": "{share, number, percent}",
  "figure.sunk": "потоплено",

  // Firing. A player knows whose ship they sank, so only a spectator is told.
  "news.begin": "Боевая тревога!",
  "news.fires-first": `Первый выстрел ${ifYou("shooter", "за вами", `делает ${who("shooter")}`)}.`,
  "news.miss": `${SPLASH} ${ifYou("shooter", "Вы бьёте", `${Who("shooter")} бьёт`)} по {cells}`,
  "news.hit": `${oneOrSeveral("count", "РАНЕН!", "В ЦЕЛЬ ×#!")} ${ifYou("shooter", "Вы бьёте", `${Who("shooter")} бьёт`)} по {cells}`,
  "news.hit-count": `${ifYou("shooter", "У вас", `${Who("shooter")}:`)} ${HITS("count")}!`,
  "news.sunk": `${ifYou(
    "shooter",
    `Вы потопили ${SHIP}`,
    `${Who("shooter")} топит ${ifYou("owner", `${agreeing("ваш", "вашу")} ${SHIP}`, `${SHIP} ${whom("owner")}`)}`,
  )} на {cell}!`,
  "news.sunk-several": `${ifYou(
    "shooter",
    `Вы потопили ${ships("count")}`,
    `${Who("shooter")} топит ${ifYou("owner", `у вас ${ships("count")}`, `${ships("count")} ${whom("owner")}`)}`,
  )}: {ships}!`,
  "news.wreck": shipsOfKind(ACCUSATIVE, upper),
  "news.sunk-count": `${ifYou("shooter", "Вы потопили", `${Who("shooter")} топит`)} ${plural("count", "# КОРАБЛЬ", "# КОРАБЛЯ", "# КОРАБЛЕЙ")}!`,
  "news.last-of-kind": `${ship(GENITIVE_PLURAL, capital)} больше нет!`,
  "news.points": `+${points("count")}`,
  "news.also-hit": `${oneOrSeveral("count", "Попадание", "Попадания")}: {cells}`,
  "news.also-many-hits": `Ещё ${hits("count")}`,
  "news.also-missed": `${oneOrSeveral("count", "Промах", "Промахи")}: {cells}`,
  "news.score": `Счёт: ${Who("first")} **{firstScore} : {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,

  "waters.own": "**Ваше поле**",
  "waters.enemy": "**Поле соперника**",
  "waters.afloat": `${ships("afloat")} на плаву`,

  "firing.score": "Счёт **{own} : {enemy}**",
  "firing.afloat": "{count, plural, =1 {Последний: длина {lengths}} other {На плаву: {lengths}}}",
  "firing.ran-out": `Ещё ${plural("left", "# опоздание", "# опоздания", "# опозданий")} — и поражение.`,

  "firing.your-turn": `**Ваш ход, ${who("player")}**`,
  "firing.waiting": `Ходит ${who("opponent")}`,
  "firing.pick-column": "Выберите столбец.",
  "firing.pick-row": "Выберите ряд в {column}.",
  "firing.aim-ahead": "Цельтесь заранее.",
  "firing.lined-up": `На прицеле ${oneOrSeveral("count", "{cells}", cells("count"))}.`,
  "firing.salvo-progress": "Залп: выбрано {chosen, number} из {allowed, number}",
  "button.more": "Ещё",
  "button.fire": "Огонь",
  "button.cancel-shot": "Отбой",

  "theme.name": `Тема: ${THEME}`,
  "theme.description":
    "{theme, select, emoji {Поле из эмодзи, обновляется сразу} picture {Нарисованные корабли на картинке} text {Простой текст для узких экранов} other {Без поля, для чтения с экрана}}",

  // Help
  "help.title": "МОРСКОЙ БОЙ",
  "help.pitch": "Спрячьте свой флот и потопите чужой. Выстрел — это столбец и ряд.",
  "help.commands": "**После `/battleship`**",
  "help.challenge": "`challenge`: дуэль с другом. С `salvo` и `blitz` она быстрее",
  "help.solo": "`solo`: Адмирал изучает вас",
  "help.hunt": "`hunt` и `daily`: найдите флот",
  "help.party": "`party`: 3–6 игроков в одном море",
  "help.tournament": "`tournament`: турнир сервера",
  "help.games": "`games`: ваши игры, `show`: к игре",
  "help.settings": "`settings`: тема, язык, пинги",
  "help.privacy": "Бот хранит ваши ID, имя, игры и результаты; `forget` стирает их.",
  "button.hunt": "Охота",
  "button.help-page": "{page, select, rules {Правила} modes {Режимы} other {Знаки}}",

  "help.rules": "Правила",
  "help.default-rules": "`{rules}` {size}×{size}, по умолчанию",
  "help.typing":
    "Можно и текстом: `place ha1 ha3 vg2` ставит корабли вправо (h) или вниз (v), `fire G7` стреляет.",

  "help.modes": "Режимы игры",
  "help.aiming-ahead": "**Прицел заранее.** Выберите клетку, пока ждёте: выстрел грянет в ваш ход.",
  "help.extra-shot": "`extra-shot`: попал — стреляй ещё.",
  "help.salvo": "`salvo`: за ход стреляет каждый ваш корабль на плаву. Первый залп вдвое меньше.",
  "help.blitz": `\`blitz\`: на выстрел ${seconds("seconds")}, иначе он уйдёт наугад. Опоздаете ${times("most")} подряд — проиграете.`,
  "help.clocks": `Прождав ${minutesAccusative("minutes")} в темпе \`live\` или ${hours("hours")} в темпе \`slow\`, можно забрать победу.`,
  "help.missiles": `\`hunt\`: у вас от {fewest, number} до ${missilesGenitive("most")}. Охота \`daily\` — одна на весь сервер.`,

  "help.legend": "Условные знаки",
  "help.touching": "Соседние корабли и обломки выглядят по-разному, чтобы их не путать.",
  "legend.water": "вода",
  "legend.miss": "мимо",
  "legend.hit": "ранен",
  "legend.sunk": "потоплен",
  "legend.clear": "пусто",
  "legend.aim": "ваш столбец",
  "legend.chosen": "цель",
  "legend.latest": "последний ход",
  "legend.ship": ship(NOMINATIVE),

  // Hunts
  "hunt.title":
    "{difficulty, select, easy {Лёгкая} normal {Средняя} hard {Сложная} other {Экспертная}} охота",
  "hunt.daily-title": "Охота дня, {day, date, day}",
  "hunt.begin": `{name}, найдите ${ships("count")}`,
  "hunt.miss": `${SPLASH} На {cell} пусто`,
  "hunt.hit": "РАНЕН! Вы попали в {cell}",
  "hunt.sunk": `Вы потопили ${SHIP} на {cell}!`,
  "hunt.missiles-left": `**В запасе ${missiles("count")}**`,

  "hunt.victory": "ПОБЕДА! Флот потоплен",
  "hunt.gave-up": "Вы прекратили охоту",
  "hunt.out-of-missiles": "Ракеты кончились",
  "hunt.won-with": `Хватило **{used, number}** из ${missilesGenitive("missiles")}`,
  "hunt.sank": `Потоплено **{sunk, number}** из ${shipsGenitive("ships")}, ${hits("hits")}`,
  "hunt.beat-par": "Вы обошли Адмирала: у него **{par, number}**!",
  "hunt.par": `Адмирал тратит ${missilesAccusative("par", "**#**")}`,
  "hunt.streak": `Серия: **${days("days")}**`,
  "hunt.withheld": "Флот скрыт до конца дня. Потом его покажет кнопка «Обновить».",
  "hunt.next-daily": "Новая охота дня: {time}",
  "hunt.shared-title": "Охота игрока {name}",
  "hunt.trail": "Все ракеты по порядку",
  "button.play-daily": "На охоту дня",

  // The leaderboard
  "leaderboard.title": "Таблица лидеров",
  "leaderboard.tab-duels": "Дуэли",
  "leaderboard.tab-daily": "Охота дня",
  "leaderboard.tab-yesterday": "Вчера",
  "leaderboard.you": "**{name}** (вы)",
  "leaderboard.daily-won": missiles("count", "**#**"),
  "leaderboard.daily-lost": `${hits("count")}, флот ушёл`,
  "leaderboard.daily-absent": "Вы ещё не прошли охоту дня. Сыграйте: `/battleship daily`.",
  "leaderboard.yesterday-absent": "Вы не завершили вчерашнюю охоту.",
  "leaderboard.yesterday-empty": "Вчерашнюю охоту никто не завершил.",
  "leaderboard.daily-key": "Чем меньше ракет, тем выше место. Новая охота: {time}.",
  "leaderboard.yesterday-key": "Охота за {day, date, day}: чем меньше ракет, тем выше место.",
  "leaderboard.absent": "Здесь у вас пока нет рейтинга. Доиграйте дуэль: `/battleship challenge`.",
  "leaderboard.unrated": "Рейтинг дуэлей есть только на серверах, куда добавлен бот.",
  "leaderboard.key": "Рейтинг · победы–поражения",
  "leaderboard.provisional": "**На калибровке**",
  "leaderboard.provisional-key": `Для места в таблице сыграйте с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.provisional": `Калибровка: нужно сыграть на этом сервере с ${plural("count", "# соперником", "# разными соперниками", "# разными соперниками")}.`,
  "tier.idle": `Вне таблицы: ${days("days")} без рейтинговых дуэлей. Следующая дуэль вернёт этот рейтинг.`,
  "tier.unranked": "Модератор убрал этого игрока из таблиц сервера.",

  // Moderation
  "command.moderate": "Модераторам: дуэли игрока, сброс рейтинга, исключение из таблиц",
  "option.moderate.player": "Кого проверить",
  "moderate.title": "Модерация: {name}",
  "moderate.no-rating": "У игрока нет рейтинга на этом сервере.",
  "moderate.no-duels": "Сохранённых рейтинговых дуэлей нет.",
  "moderate.duel": `{result, select, won {Победа} other {Поражение}} · ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Доиграна} resigned {Сдача} other {По времени}} · {hits, number}/{shots, number} в цель · {time}",
  "moderate.key": "«Исключить» убирает игрока из таблиц сервера, пока вы не нажмёте «Вернуть».",
  "moderate.reset-title": "Сбросить рейтинг игрока {name}?",
  "moderate.reset":
    "Рейтинг на этом сервере будет стёрт и начнётся заново со следующей дуэли. Соперники сохранят свои очки. Отменить это нельзя.",
  "moderate.done":
    "**{step, select, reset {Рейтинг сброшен} unrank {Игрок исключён из таблиц} other {Игрок возвращён в таблицы}}.**",
  "button.unrank": "Исключить",
  "button.restore": "Вернуть",
  "button.reset-rating": "Сброс рейтинга",
  "button.confirm-reset": "Да, сбросить",
  "button.keep-rating": "Оставить",
  "notice.moderate-needs-bot": "Рейтинги есть только на серверах, куда добавлен бот.",
  "notice.moderate-not-allowed": "Для модерации рейтингов нужно право «Управлять сервером».",
  "notice.moderate-bot": "У ботов нет рейтинга. Выберите человека.",

  // Notices
  "notice.challenged-self":
    "Себя вызвать нельзя. Укажите друга или оставьте `opponent` пустым для открытого вызова. А ещё можно сыграть в `/battleship solo`.",
  "notice.challenged-bot":
    "Другие боты не играют. Вызовите человека или сразитесь с компьютером: `/battleship solo`.",
  "notice.challenged-in-bot-dm":
    "Эту переписку больше никто не видит. Вызовите друга на сервере или в личных сообщениях с ним, добавив приложение в свою учётную запись. Здесь можно сыграть в `/battleship solo`.",
  "notice.not-a-moderator":
    "Прервать чужую дуэль или общий бой может только модератор с правом «Управлять сообщениями». Выйти из своей игры: `/battleship resign`.",
  "notice.duel-ended": "Дуэль прервана и никому не засчитана.",
  "notice.challenge-declined": "Вы отклонили вызов.",
  "notice.unknown": "Бот не знает такой кнопки или команды. `/battleship show` вернёт вас к игре.",
  "trouble.undelivered":
    "Discord не принял ответ бота. Если вы сделали ход, он сохранён. `/battleship show` вернёт вас к игре.",
  "notice.one-moment": "Секунду…",
  "notice.salvo-rules":
    "Залпами играют по правилам `quick` или `classic`. Выберите одни из них или уберите `salvo`.",
  "notice.salvo-extra-shot": "`salvo` и `extra-shot` несовместимы. Выберите что-то одно.",
  "notice.share-hidden":
    "Discord показал это только вам. Так бывает из-за медленного режима, Автомода или если сервер скрывает сообщения приложений.",
  "notice.kept": "Ничего не стёрто.",
  "notice.forgotten":
    "Ваши игры, статистика, рейтинги и настройки стёрты. Уже отправленные сообщения останутся в каналах.",
  "notice.slow-without-channel":
    "Бот не может сам писать в этот канал, поэтому напоминание приходит только сразу после хода, а табло может отставать. `/battleship show` всегда покажет текущую позицию.",
  "notice.no-channel-access":
    "У бота нет прав отправлять или изменять сообщения в этом канале: табло может отставать или появляться заново, а напоминания — не приходить. Играйте дальше: игра сохранена. Модератор может дать боту права «Просмотр канала» и «Отправлять сообщения».",
  "notice.replies-hidden":
    "На этом сервере сообщения приложения видны только вам, поэтому нет ни общего табло, ни напоминаний. Добавив приложение, соперник сможет принять вызов и следить за дуэлью через `/battleship show`.",
  "notice.open-challenge-hidden":
    "На этом сервере сообщения приложения видны только вам, поэтому открытый вызов никто не увидит. Укажите соперника в `opponent`: он сможет принять вызов через `/battleship show`.",

  "trouble.busy": "Бот сейчас перегружен и ничего не сделал. Игра сохранена: повторите чуть позже.",
  "trouble.not-saved":
    "База данных бота сейчас недоступна, поэтому ничего не вышло. Если это был ход, он не сделан. Игра сохранена: повторите чуть позже.",
  "trouble.in-doubt":
    "Во время сохранения бот потерял связь с базой данных, и ваш ход мог пропасть. Проверьте через `/battleship show`.",
  "trouble.corrupt":
    "Ничего не вышло: нужная запись повреждена. Она не удалена, а владельцу бота отправлен отчёт.",
  "trouble.newer":
    "Ничего не вышло: нужная запись создана более новой версией бота. Она не удалена, а владельцу бота отправлен отчёт.",
  "trouble.bug": "Что-то пошло не так, владельцу бота отправлен отчёт. `/battleship show` вернёт вас к игре.",

  // Parties
  "command.party": "Общий бой: 3–6 игроков в одном море, все стреляют разом",

  "party.computer": "Компьютер {number}",
  "party.former": "Бывший игрок",
  "party.seat": "Игрок {number}, {name}",

  "party.lobby-title": "Общий морской бой!",
  "party.pitch":
    "Одно море, все стреляют разом. Попадание даёт очко, а последний флот на плаву получает ещё {bonus, number}. Расставлять ничего не нужно.",
  "party.host": "{name} (ведущий)",
  "party.needs": `**${plural("count", "Нужен", "Нужно", "Нужно")} ещё ${players("count")}.**`,
  "party.can-start": `**Можно начинать**, есть ещё ${plural("count", "# место", "# места", "# мест")}.`,
  "party.full": "**Мест нет, можно начинать.**",
  "party.lobby-deadline": "Начать нужно до {time}",
  "party.hosting": "**Вы ведущий.** Дождитесь друзей или добавьте компьютеры и нажмите «Начать».",
  "party.joined": "**Вы в игре!** Ваши корабли появятся здесь, когда {name} начнёт бой.",
  "party.button-join": "Войти",
  "party.button-leave": "Выйти",
  "party.button-computer": "+ Компьютер",
  "party.button-start": "Начать",
  "party.button-stay": "Остаться",

  "party.begin": "Боевая тревога!",
  "party.dealt": "У каждого: {fleet}.",
  "party.round": "Раунд {round, number}",
  "party.round-sunk": `Раунд {round, number}: ${oneOrSeveral("count", "корабль", ships("count"))} на дне!`,
  "party.round-hit": `Раунд {round, number}: ${oneOrSeveral("count", "попадание", hits("count"))}!`,
  "party.round-miss": "Раунд {round, number}: одни брызги",
  "party.hit": `{names} ${oneOrSeveral("count", "попадает", "попадают")} в {cells} ({owner})`,
  "party.sunk": `{names} ${oneOrSeveral("count", "топит", "топят")} ${SHIP} на {cells} ({owner})!`,
  "party.wiped-out": "{name} остаётся без флота.",
  "party.misses": `${oneOrSeveral("count", "Промах", "Промахи")}: {cells}`,
  "party.points": points("points"),
  "party.afloat": "{cells, plural, =0 {на\u00a0дне} other {#\u00a0на\u00a0плаву}}",
  "party.resigned": "вне игры",
  "party.standings": "Очки и клетки на плаву",
  "party.key": "Метка игрока — попадание в его корабль.",
  "party.choosing": "**Раунд {round, number}:** все выбирают клетку.",
  "party.no-panel": "Не видите свои корабли? Нажмите «Мой флот».",
  "party.reminder": "Если ваша панель не обновляется, нажмите **Мой флот**.",
  "party.words-ship": "Игрок {number}, {ship}",
  "party.words-hits": "Игрок {number} ранен: {cells}.",

  "party.how": "Корабли на поле — ваши. Найдите чужие!",
  "party.you-missed": "Мимо! На {cell} пусто",
  "party.you-hit": "Вы попали в {cell}! +1",
  "party.you-sank": `Вы потопили ${SHIP} на {cell}! +1`,
  "party.you-were-hit": "В вас попали: {cells}",
  "party.you-lost": `Вы потеряли ${oneOrSeveral("count", "корабль", ships("count"))}!`,
  "party.other-hits": "Ещё ранены: {hits}",
  "party.you-are-sunk": "Ваш флот на дне. Стреляйте!",
  "party.late": "Вы опоздали: выстрел наугад.",
  "party.away": "Пока вас нет, огонь идёт наугад.",
  "party.your-turn": "**Ваш ход**",
  "party.aimed": "На прицеле {cell}.",
  "party.waiting": "Ждём остальных",
  "party.place": `Место {rank, number} из {players, number} · ${points("points")}`,
  "party.watching": "Вы сдались. Остальные играют дальше.",

  "party.wins": `${oneOrSeveral("count", "Побеждает", "Победу делят")} {names}!`,
  "party.podium-title": oneOrSeveral("count", "Есть победитель!", "Общая победа!"),
  "party.rounds": `После ${plural("count", "# раунда", "# раундов", "# раундов")}`,
  "party.survivor": `{name}: последний флот на плаву, +${points("bonus")}.`,
  "party.no-survivor": "На плаву не осталось никого.",
  "party.tiebreak": "Очков поровну: решают клетки на плаву.",
  "party.given-up": "Игроки сдались, бой окончен досрочно.",
  "party.you-won": "**Вы победили!**",
  "party.you-placed": "**Вы заняли {rank, number}-е место из {players, number}.**",
  "party.closed":
    "{reason, select, expired {Общий бой так и не начали, время вышло} moderated {Общий бой прерван модератором} locked {Ветка заблокирована, бой не продолжить} gone {Канала этого боя больше нет} other {Все покинули общий бой}}",
  "party.moderated-by": "Модератор {name} прерывает общий бой",
  "party.open-another": "Соберите новый: `/battleship party`.",

  "party.leave-title": "Выйти из общего боя?",
  "party.resign":
    "Ваш флот останется на месте, вы больше не сможете стрелять и окажетесь ниже тех, кто продолжит бой.",

  "party.refusal.cell-spent": "По {cell} уже стреляли. Выберите другую клетку.",
  "party.refusal.not-accepted": "Общий бой ещё не начался.",
  "party.refusal.nothing-to-place": "В общем бою корабли расставляет бот.",
  "party.refusal.already-dueling":
    "У вас здесь уже идёт этот общий бой. Доиграйте, сдайтесь или перейдите в другой канал или ветку.",
  "party.refusal.duel-over":
    "Общий бой окончен, поэтому выстрела не было. Следующий пойдёт в вашу личную игру в этом канале.",
  "party.refusal.stale": "Тот раунд уже сыгран.",
  "party.refusal.resigned": "Вы сдались и больше не стреляете.",
  "refusal.party-started": "Этот общий бой уже начался. Соберите новый: `/battleship party`.",
  "refusal.party-closed": "Этот общий бой окончен. Соберите новый: `/battleship party`.",
  "refusal.not-in-party": "Вы не участвуете в этом бою.",
  "notice.party-hidden":
    "На этом сервере сообщения приложения видны только вам, поэтому никто не увидит этот бой и не войдёт в него. Но можно сыграть против компьютеров.",
  "notice.party-ended": "Общий бой прерван и никому не засчитан.",
  "notice.party-left": "Вы вышли из общего боя.",

  // Placing
  "placing.title": `Расставьте флот, ${who("player")}`,
  "placing.ready": "Ваш флот готов",
  "placing.awaiting-anyone": "Ждём, кто примет вызов.",
  "placing.awaiting-accept": `Ждём, когда ${who("opponent")} примет вызов.`,
  "placing.opponent-ready": `**${Who("opponent")} уже ждёт вас.**`,
  "placing.awaiting-ready": `**Ждём, пока ${who("opponent")}** расставит флот.`,
  "placing.opponent-placing": `${Who("opponent")} готовится.`,
  "button.shuffle": "Наугад",
  "button.edit": "Править",
  "button.last-fleet": "Прошлый флот",
  "button.ready": "К бою",

  "editor.title": `Передвиньте ${numberedShip(ACCUSATIVE)}`,
  "editor.picked": `${THE_SHIP}: {cells}`,
  "editor.ship": `${THE_SHIP} ({length})`,
  "editor.column": "Столбец {column}",
  "editor.row": "Ряд {row}",
  "button.turn-ship": "Поворот",

  // Posts. One that starts with a mention is also a notification, so it has no markdown.
  "reminder.warn-fire": `{mention}, время на ваш ход против ${whom("opponent")} истекает.`,
  "reminder.warn-place": `{mention}, время на расстановку истекает: вас ждёт ${who("opponent")}.`,

  "board.called": "{mentions}: кнопка **Мой флот** откроет вашу панель.",
  "board.invited": "Вызов для {mention}",

  "result.call": "{mentions}, ваш морской бой окончен.",
  "result.sunk": `${Who("winner")} топит флот ${whom("loser")} и побеждает!`,
  "result.resigned": `${Who("loser")} сдаётся, побеждает ${who("winner")}.`,
  "result.out-of-time": `У ${whom("loser")} вышло время, побеждает ${who("winner")}.`,
  "result.no-winner": `${Who("first")} и ${who("second")} закончили дуэль без победителя.`,
  "button.see-board": "К табло",

  "thread.name": "Морской бой: {first} — {second}",
  "thread.call": "{mentions}, ваш морской бой идёт в этой ветке.",
  "button.open-thread": "Открыть ветку",

  "notice.thread-forbidden":
    "Дуэль остаётся в канале: боту нельзя создать здесь ветку и писать в ней. Модератор может дать боту права «Просмотр канала», «Создать публичные ветки» и «Отправлять сообщения в ветках».",
  "notice.thread-refused": "Дуэль остаётся в канале: Discord не создал для неё ветку.",
  "notice.private-thread":
    "Бота нет в этой приватной ветке, поэтому табло может отставать, а напоминание приходит только сразу после хода. Упомяните бота здесь, чтобы добавить его. Играйте дальше: игра сохранена.",
  "notice.board-hidden":
    "Discord показал табло только вам: так бывает из-за медленного режима или Автомода. При следующем нажатии бот отправит его снова. А пока сопернику поможет `/battleship show`.",

  "refusal.clock-restarted":
    "Бот не смог сообщить сопернику, что вы ждёте, и делает это сейчас. Время соперника пойдёт заново.",
  "ending.unreached": "Дуэль закрыта: не удалось доставить напоминание",

  // Prompts and settings
  "prompt.against": `Соперник: ${who("opponent")}`,
  "prompt.shots-fired": shots("count"),
  "prompt.missiles-left": `в запасе ${missiles("count")}`,
  "prompt.too-early": "Игра только началась, поражение не засчитается.",
  "prompt.loss": "Будет засчитано поражение.",
  "prompt.daily-loss": "Будет засчитано поражение, а второй попытки нет.",
  "prompt.loss-once-fired": `Поражение засчитается, если ${who("opponent")} успеет выстрелить.`,

  "prompt.cancel-title": "Отменить вызов?",
  "prompt.cancel": "Его ещё никто не принял.",
  "button.keep-challenge": "Оставить",

  "prompt.resign-title": "Сдаться в этой игре?",
  "button.keep-playing": "Играть дальше",
  "button.confirm-resign": "Да, сдаться",

  "prompt.replace-title": "У вас здесь уже идёт игра",
  "prompt.replace": "Продолжите её или сдайтесь, чтобы начать новую.",
  "button.resume": "Продолжить",
  "button.give-up": "Сдаться",

  "prompt.forget-title": "Стереть все ваши данные в морском бое?",
  "prompt.forget":
    "Вы сдадитесь во всех начатых играх. Затем ваши игры, расстановки, статистика, рейтинги и настройки будут стёрты на всех серверах. Отменить это нельзя.\n-# Останется метка без имени: она сохраняет сегодняшние лимиты и решение модератора исключить вас из таблиц, если оно было.",
  "button.keep-data": "Оставить",
  "button.erase": "Стереть всё",

  "settings.title": "Ваши настройки",
  "settings.theme": `Тема: **${THEME}**`,
  "settings.reminders-on":
    "Напоминания: **включены**\n-# Когда дуэль ждёт вас, бот упоминает вас раз за ход.",
  "settings.reminders-off":
    "Напоминания: **выключены**\n-# Когда дуэль ждёт вас, бот молчит, но время всё равно идёт.",
  "settings.language": "Язык: **{language}**",
  "settings.language-followed": "Язык: **{language}**\n-# Как в вашем приложении Discord.",
  "settings.how": "Их меняют параметры `theme`, `reminders` и `language` команды `/battleship settings`.",

  // Refusals
  "refusal.game-over": "Эта игра окончена.",
  "refusal.still-placing": "Бой ещё не начался: оба флота должны быть готовы.",
  "refusal.already-ready": "Ваш флот готов, двигать корабли уже нельзя.",
  "refusal.off-grid": "Эта клетка за пределами поля.",
  "refusal.stale": "Кнопка устарела и не сработала. Вот текущая позиция.",
  "refusal.no-game":
    "В этом канале у вас нет игры. `/battleship games` покажет ваши игры в других местах, а `/battleship challenge` или `/battleship solo` начнёт новую.",
  "refusal.game-gone": `Эта игра больше не хранится. Игры удаляются через ${days("days")} бездействия или по запросу.`,
  "refusal.not-a-player":
    "Вы не участвуете в этой игре. Начните свою: `/battleship challenge` или `/battleship solo`.",
  "refusal.not-accepted": "Бой не начался: ваш вызов ещё никто не принял.",
  "refusal.nothing-to-place": "На охоте у вас нет своего флота. Просто стреляйте!",
  "refusal.too-early-to-claim": "Забрать победу можно, только когда у соперника выйдет время.",
  "refusal.not-finished": "Эта игра ещё не окончена.",
  "refusal.nothing-to-review": "В этой игре вы не стреляли, разбирать нечего.",
  "refusal.nothing-to-share": "Делиться нечем: результата нет.",
  "refusal.own-challenge": "Это ваш вызов. Дождитесь ответа или нажмите «Отменить».",
  "refusal.not-invited":
    "Ответить может только тот, кого вызвали. Начните свою дуэль: `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Соперник уже вызвал вас в {channel}. Примите вызов там.",
  "refusal.not-challenger": "Отменить вызов может только тот, кто его бросил.",
  "refusal.challenge-taken": "Этот вызов уже принят.",
  "refusal.challenge-closed": "Этот вызов уже закрыт.",
  "refusal.already-dueling":
    "У вас здесь уже идёт эта дуэль. Доиграйте, сдайтесь или перейдите в другой канал или ветку.",
  "refusal.opponent-forgotten": "Данные соперника стёрты по его просьбе, вызывать на реванш некого.",
  "refusal.daily-played": "Вы уже использовали свою попытку в охоте дня.",
  "refusal.no-duel-to-end": "У этого игрока нет в этом канале ни дуэли, ни общего боя, ни открытого вызова.",
  "refusal.duel-over":
    "Дуэль окончена, поэтому выстрела не было. Следующий пойдёт в вашу личную игру в этом канале.",
  "refusal.own-duel":
    "Нельзя прервать игру, в которой вы участвуете. Сдайтесь через `/battleship resign` или попросите другого модератора.",
  "refusal.not-host": "Это может только ведущий общего боя.",
  "refusal.party-full": `Мест нет: в этом бою уже ${players("max")}. Соберите новый: \`/battleship party\`.`,
  "refusal.party-too-small": `Для общего боя ${plural("min", "нужен", "нужно", "нужно")} хотя бы ${players("min")}. Дождитесь друзей или нажмите «+\u00a0Компьютер».`,
  "refusal.no-last-fleet": "У вас нет прошлой расстановки для этих правил.",
  "refusal.own-ship": "На {cell} стоит ваш корабль. Выберите другую клетку.",
  "refusal.cell-repeated": "Клетка {cell} указана в залпе дважды.",
  "refusal.salvo-size": `В этот ход нужно выбрать ${cellsAccusative("allowed")}, а у вас выходит {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Вы уже стреляли по {cell} и промахнулись.} hit {Вы уже стреляли по {cell} и попали.} sunk {Корабль на {cell} вы уже потопили.} other {Клетка {cell} граничит с потопленным кораблём, там точно пусто.}} Выберите другую клетку.",
  "refusal.too-fast": "Слишком много сообщений подряд. Повторите в {time}.",

  "clash.overlap": `${THE_SHIP} и ${numberedShip(NOMINATIVE, lower, "second")} пересекаются на {cell}.`,
  "clash.touch": `${THE_SHIP} касается ${numberedShip(GENITIVE, lower, "second")} на {cell}. Корабли не должны касаться даже углами.`,

  // Review
  "review.title": "Разбор игры",
  "review.shots": `**${ifYou("player", "У вас", `${Who("player")}:`)} ${shots("count")}**`,
  "review.skill": "**Навык: {skill, number}**/100",
  "review.skill-scale": "Навык 0 — стрельба наугад, 100 — как у Адмирала, сильнейшего уровня компьютера.",
  "review.luck":
    "**Удача: {sign}{luck, number, ::.0} попадания**, {fortune, select, lucky {везло} unlucky {не везло} other {в норме}}",
  "review.promised": "Ожидалось попаданий: {expected, number, ::.0}. Было: {hits, number}.",
  "review.hiding": `**${ifYou("player", "Ваш флот", `${Who("player")}: флот`)} {grade, select, well {спрятан хорошо} poorly {легко найти} other {спрятан неплохо}}**`,
  "review.hiding-shots": `Адмирал топит его примерно за ${shots("shots")}, случайный — за {usual, number}. Дольше всех держится ${ship(NOMINATIVE)}.`,
  "review.highlight": `${HIGHLIGHT}: {cell}`,
  "review.no-costly": "Серьёзных ошибок нет.",

  "review.moment": `${HIGHLIGHT}: выстрел {number}`,
  "review.shot": "Выстрел {number} из {count}",
  "review.fired": `${ifYou("player", "Вы бьёте", `${Who("player")} бьёт`)} по **{cell}**: {result, select, miss {мимо} hit {ранен} other {потоплен}}.`,
  "review.chance": "Шанс был {chance, number, percent}.",
  "review.was-best": "Одна из лучших клеток.",
  "review.best": "У **{cell}** — {chance, number, percent}.",
  "review.sound": "И всё же выбор разумный: он сбережёт выстрелы потом.",
  "review.no-figure": "На поле слишком тесно, чтобы точно оценить шансы.",
  "review.shot-in-salvo": "Выстрел {number} из {count} · залп {cells}",
  "review.known": `Что показали ${ifYou("player", "ваши выстрелы", `выстрелы ${whom("player")}`)}`,

  "reason.no-fit": "На {cell} не помещался ни один корабль. Считайте свободные клетки.",
  "reason.would-touch": "Корабль на {cell} касался бы другого, а это запрещено правилами.",
  "reason.line": "Линия попаданий вела к {best}. Бейте вдоль неё, пока не потопите.",
  "reason.near-hit": "Клетка {best} ближе к попаданию. Сначала добейте раненый корабль.",
  "reason.damaged-room": "На {best} раненому кораблю просторнее. Бейте туда, где больше места.",
  "reason.room": `Положений ${ship(GENITIVE)} на {best}: {ways, number}, на {cell}: {ownWays, number}. Ищите, где просторнее.`,
  "reason.other-ships": "Корабль на {best} меньше теснил бы другие. Думайте, где поместятся все.",

  "review.key-best": "лучшая",
  "review.key-fired": "выстрел",
  "review.key-heat": "шанс по возрастанию",
  "review.key-picture": "Звезда — лучшая цель · крупнее — вероятнее",
  "review.go-summary": "Итоги",
  "review.go-shot": "Выстрел {number}: {cell}",
  "button.other-side": "Другой игрок",

  "recall.fleet": "Адмирал помнил эту расстановку по одной из прошлых игр.",
  "recall.habits": "Адмирал изучил, где вы любите прятаться.",
  "recall.search": "Адмирал спрятал корабль там, куда вы стреляете в последнюю очередь.",

  "skill.trend": `Навык **{mean, number}** за ${plural("count", "# игру", "# игры", "# игр")}{trend, select, rising {, растёт} falling {, падает} steady {, стабилен} other {}}`,
  "skill.games": "По играм, от старых к новым: {skills}",

  // A server's games and settings
  "command.games": "Все ваши начатые игры и чужие, за которыми можно следить",
  "games.own": "Ваши игры",
  "games.none": "У вас нет начатых игр. Сыграйте: `/battleship challenge` или `/battleship solo`.",
  "games.live": "Играют на сервере",
  "games.none-live": "В доступных вам каналах больше никто не играет.",
  "games.against": `**Против ${whom("rival")}**`,
  "games.duel": `**${VERSUS}**`,
  "games.party": `**Общий бой, ${players("count")}**`,
  "games.hunt": "**Охота**",
  "games.daily": "**Охота дня**",
  "games.task":
    "{task, select, accept {Ждёт вашего ответа.} place {Расставьте флот.} fire {Ваш ход.} other {Вы ждёте.}}",
  "button.open": "Открыть",
  "button.watch": "Смотреть",

  "command.setup": "Организаторам: настройки бота на этом сервере",
  "option.setup.channel": "Публичные игры — только в этом канале и его ветках",
  "option.setup.threads": "Переносить ли принятую дуэль в отдельную ветку",
  "option.setup.recap": "Публиковать ли в полночь итоги охоты дня",
  "option.setup.timezone": "Часовой пояс охоты дня: город латиницей, например Moscow",
  "option.setup.language": "Язык публичных сообщений",
  "option.setup.theme": "Вид поля в публичных сообщениях и у тех, кто не выбрал тему",
  "setup.title": "Настройки сервера",
  "setup.channel": "**Публичные игры начинаются в {value}.**",
  "setup.channel-unset": "Без `channel` публичные игры начинаются в любом канале.",
  "setup.threads": "**Каждая дуэль переносится в ветку.**",
  "setup.threads-unset": "Без `threads` дуэли остаются в своём канале.",
  "setup.recap": "**Итоги охоты дня публикуются в полночь.**",
  "setup.recap-unset": "Без `recap` итоги дня не публикуются.",
  "setup.timezone": "**День сменяется в полночь по поясу {value}.**",
  "setup.timezone-unset": "Без `timezone` день сменяется в полночь по UTC.",
  "setup.language": "**Язык публичных сообщений: {value}.**",
  "setup.language-unset": "Без `language` публичные сообщения пишутся на языке того, кто начал игру.",
  "setup.theme": "**Тема по умолчанию: `{value}`.**",
  "setup.theme-unset": "Без `theme` вид поля каждый выбирает сам.",
  "setup.how": "Их меняют параметры команды `/battleship setup`.",
  "button.clear": "Сброс",

  "notice.setup-needs-bot": "Настройки есть только у серверов, куда добавлен бот.",
  "notice.setup-not-allowed": "Чтобы видеть и менять настройки сервера, нужно право «Управлять сервером».",
  "notice.setup-unknown-timezone":
    "Бот не смог точно определить часовой пояс, поэтому ничего не изменилось. Укажите город латиницей, например `Europe/Berlin` или `New York`, либо целое число часов, например `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "Итоги негде публиковать, поэтому ничего не изменилось. Укажите ещё и `channel`.",
  "refusal.wrong-channel": "На этом сервере публичные игры начинаются в {channel}. Личные — где угодно.",

  // Statistics
  "stats.title": "Статистика: {name}",
  "stats.standing": "Рейтинг **{rating}** · **№\u00a0{rank}** на сервере",
  "stats.rating": "Рейтинг **{rating}**",
  "stats.rivalry": "Счёт: {viewer} **{won} : {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Дуэли} party {Общие бои} solo {Соло} hunt {Охота} other {Охота дня}}**",
  "stats.brief": "{won, number}\u00a0:\u00a0{lost, number}",
  "stats.form-win": "В",
  "stats.form-loss": "П",
  "stats.rates": "{wins, number, percent} побед · точность {accuracy, number, percent}",
  "stats.streaks": "Серия {streak, number} · лучшая серия {best, number}",
  "stats.daily-streaks": `Серия ${days("streak")} · лучшая серия {best, number}`,
  "stats.fewest": "Быстрее всего: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade": `{grade, select, easy {Легко} normal {Средне} hard {Сложно} expert {Эксперт} other {Адмирал}}: ${RECORD}`,
  "stats.best-hunt": "рекорд {count, number}",
  "stats.best-daily": `Рекорд: ${missiles("count")}`,
  "stats.none": "У игрока {name} пока нет игр",
  "stats.none-own":
    "Статистика появится после первой игры. Сразитесь с компьютером или вызовите друга: `/battleship challenge`.",
  "stats.none-other": "Станьте первым соперником: `/battleship challenge`.",
  "stats.shared-by": "От игрока {name}",

  // Tournaments
  "command.tournament": "Организаторам: турнир блиц-дуэлей на время в этом канале",
  "option.tournament.minutes": "Длительность (по умолчанию {usual, number})",

  "tournament.title": "Морской турнир",
  "tournament.minutes": minutes("minutes"),
  "tournament.salvo": "залп",
  "tournament.pitch": "Как можно больше блиц-дуэлей до гонга! Вход и выход свободные.",
  "tournament.scoring": `Победа даёт ${points("win")}, после {streak, number} подряд — {onStreak, number}.`,
  "tournament.joined": `{count, plural, =0 {Пока никого нет.} other {**${players("count")}**}}`,
  "tournament.starts": "Старт даёт {name}. Срок: {time}",
  "tournament.starts-anyone": "Старт может дать любой организатор. Срок: {time}",
  "tournament.bell": "**Гонг:** {time}",
  "tournament.interrupted":
    "Бот был недоступен, и часы стояли. Если вы играете или ждёте, нажмите **Моя игра**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Место {rank, number}: {name}, ${points("points")}`,
  "tournament.playing": "играет",
  "tournament.waiting": "ждёт",
  "tournament.left": "вне игры",
  "tournament.on-streak": "серия",
  "tournament.more": `и ещё ${players("count")}`,
  "tournament.rang": "Гонг прозвучал. Вот итоговая таблица.",
  "tournament.scoreless": "Гонг прозвучал, но никто не набрал очков.",
  "tournament.called-off": "Турнир отменён.",
  "tournament.called-off-by": "{name} отменяет турнир.",
  "tournament.expired": "Турнир так и не начали, время вышло.",
  "tournament.unreachable": "Турнир отменён: здесь никто не может играть.",

  "tournament.entered-title": "Вы в турнире",
  "tournament.entered": "Ваша первая игра появится здесь после старта.",
  "tournament.waiting-title": "Ищем соперника…",
  "tournament.waiting-text": "Игра появится здесь, как только кто-нибудь освободится.",
  "tournament.if-stuck": "Если по таблице вы играете, а игры не видно, нажмите «Моя игра».",
  "tournament.resting-title": "У вас перерыв",
  "tournament.resting": "Когда будете готовы, нажмите «Ещё игра».",
  "tournament.left-title": "Вы вне турнира",
  "tournament.left-text": "Войти можно до самого гонга, набранные очки сохраняются.",
  "tournament.left-playing": "Ваша игра продолжается и идёт в зачёт. Новых соперников не будет.",
  "tournament.standing": `**${points("points")}** · место {rank, number} из {count, number}`,
  "tournament.next-win": `У вас серия: следующая победа даст ${points("points")}.`,
  "tournament.over-title": "Турнир окончен",

  "tournament.gained": `{gained, plural, =0 {Без очков} other {**+${points("gained")}**}} · всего {points, number} · место {rank, number}`,
  "tournament.resigning": "Пока идёт турнир, соперник получит очки за победу.",
  "tournament.unrated": "Эта игра не влияет на рейтинг.",
  "tournament.too-late": "Турнир уже закончился, поэтому игра не принесла очков.",

  "tournament.taken": "В этом канале уже есть турнир, а два сразу проводить нельзя.",
  "tournament.call-off-title": "Отменить турнир?",
  "tournament.call-off":
    "Он закончится сразу, без награждения. Начатые игры можно доиграть, рейтинги сохранятся.",

  "podium.title": "Чемпионы",
  "podium.subtitle": `${players("players")} · ${minutes("minutes")}`,
  "podium.winners": `{names} ${oneOrSeveral("count", "выигрывает турнир", "делят победу в турнире")}!`,
  "podium.many-winners": `${players("count")} ${plural("count", "делит", "делят", "делят")} победу в турнире!`,
  "podium.points": points("points"),

  "button.tournament-join": "Войти",
  "button.tournament-leave": "Выйти",
  "button.tournament-start": "Начать",
  "button.my-game": "Моя игра",
  "button.next-game": "Ещё игра",
  "button.standings": "Таблица",
  "button.call-off": "Отменить",
  "button.confirm-call-off": "Да, отменить",
  "button.keep-tournament": "Оставить",

  "notice.tournament-needs-bot":
    "Для турнира нужен сервер, куда добавлен бот. Здесь можно сыграть дуэль: `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "Чтобы провести турнир, нужно право «Управлять событиями» или «Управлять сервером». Попросите того, у кого оно есть, или сыграйте дуэль: `/battleship challenge`.",
  "notice.tournament-without-channel":
    "Бот не может сам писать в этот канал, поэтому таблица может отставать, а награждения не будет. Модератор может дать боту права «Просмотр канала» и «Отправлять сообщения».",
  "notice.tournament-gone": "Этот турнир больше не хранится.",
  "notice.tournament-over": "Этот турнир окончен.",
  "notice.tournament-full": "В этом турнире нет мест.",
  "notice.tournament-started": "Турнир уже начался. Чтобы играть, нажмите «Войти».",
  "notice.tournament-too-few":
    "Для турнира нужно хотя бы два игрока. Дождитесь других или нажмите «Войти» сами.",
  "notice.tournament-not-entered": "Вы не участвуете в этом турнире. Чтобы играть, нажмите «Войти».",
  "notice.tournament-not-organiser":
    "Начать турнир может только его организатор с правом «Управлять событиями» или «Управлять сервером».",
  "notice.tournament-not-official":
    "Отменить турнир может только его организатор или модератор с правом «Управлять сообщениями» или «Управлять сервером».",
  "notice.tournament-called-off": "Турнир отменён.",
  "notice.tournament-kept": "Турнир продолжается.",

  // Typed cells and fleets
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
  "fleet.ambiguous": `Позицию ${OF_THE_SHIP} можно понять по-разному. Разделите корабли запятыми и для каждого укажите \`h\` (вправо) или \`v\` (вниз) и левую верхнюю клетку, например \`vg2\`.`,
  "fleet.example": "Укажите `h` (вправо) или `v` (вниз) и левую верхнюю клетку, например `vg2`.",
  "fleet.needed": `В этом флоте ${ships("count")}: {fleet}.`,
  "fleet.keep-order": "Соблюдайте этот порядок или назовите каждый корабль.",
  "fleet.unchanged": "Расстановка осталась прежней.",

  // The `words` theme, and the alt text of pictures
  "words.ship": `${ship(NOMINATIVE, capital)}: ${oneOrSeveral("length", "{from}", "от {from} до {to}")}{state, select, sunk {, ${agreeing("потоплен", "потоплена")}} picked {, ${agreeing("выбран", "выбрана")}} hit {, ${agreeing("ранен", "ранена")} в {cells}} other {}}.`,
  "words.untried": "Выстрелов ещё не было.",
  "words.tried": "Проверенные клетки:",
  "words.row": "Ряд {row}: {columns}.",
  "words.hits": `${oneOrSeveral("count", "Ранен", "Ранены")}: {cells}.`,
  "words.chosen": `${oneOrSeveral("count", "Выбрана клетка", "Выбраны клетки")}: {cells}.`,
  "words.likeliest": "Самой вероятной была клетка {cell}.",
};

export const russian: Language = {
  name: "Русский",
  locales: ["ru"],
  messages,
  vocabulary: {
    Carrier: "авианосец, авианосцы, авианосца",
    Battleship: "линкор, линкоры, линкора, линейный корабль, броненосец",
    Cruiser: "крейсер, крейсеры, крейсера",
    Submarine: "подлодка, подлодку, подлодки, подводная лодка, подводную лодку, субмарина, субмарину",
    Destroyer: "эсминец, эсминцы, эсминца, миноносец, эскадренный миноносец, катер, катера",
    right:
      "вправо, направо, горизонтально, по горизонтали, горизонталь, гориз, гор, слева направо, на восток",
    down: "вниз, вертикально, по вертикали, вертикаль, верт, сверху вниз, на юг",
    left: "влево, налево, справа налево, на запад",
    up: "вверх, наверх, снизу вверх, на север",
    to: "до, по",
    and: "и, затем, потом",
    ignored:
      "на, в, с, от, из, начиная, мой, моя, мою, корабль, корабли, поставь, клетка, клетку, клетке, клетки, клеток, палуба, палубы, палуб, длина, длиной, ряд, строка, столбец",
  },
};
