import { lower } from "../icu.ts";
import {
  plural,
  players,
  days,
  cellsAccusative,
  NOMINATIVE,
  GENITIVE,
  numberedShip,
  THE_SHIP,
} from "./grammar.ts";

export const refusals = {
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
  "refusal.nothing-to-place": "В этой игре у вас нет своего флота. Просто стреляйте!",
  "refusal.too-early-to-claim": "Забрать победу можно, только когда у соперника выйдет время.",
  "refusal.not-finished": "Эта игра ещё не окончена.",
  "refusal.nothing-to-review": "В этой игре разбирать нечего.",
  "refusal.nothing-to-share": "Делиться нечем: результата нет.",
  "refusal.own-challenge": "Это ваш вызов. Дождитесь ответа или нажмите «Отменить».",
  "refusal.not-invited":
    "Ответить может только тот, кого вызвали. Начните свою дуэль: `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Соперник уже вызвал вас в {channel}. Примите вызов там.",
  "refusal.played-elsewhere": "Эта игра шла в {channel}. Предложите реванш там.",
  "refusal.not-challenger": "Отменить вызов может только тот, кто его бросил.",
  "refusal.challenge-taken": "Этот вызов уже принят.",
  "refusal.challenge-closed": "Этот вызов уже закрыт.",
  "refusal.already-dueling":
    "У вас здесь уже идёт эта дуэль. Доиграйте, сдайтесь или перейдите в другой канал или ветку.",
  "refusal.opponent-forgotten": "Данные соперника стёрты по его просьбе, вызывать на реванш некого.",
  "refusal.daily-played": "Вы уже использовали сегодняшнюю попытку.",
  "refusal.no-duel-to-end": "У этого игрока нет в этом канале ни дуэли, ни общего боя, ни открытого вызова.",
  "refusal.own-duel":
    "Нельзя прервать свою игру, даже сдавшись. Сдаться можно через `/battleship resign`, а прервать её может другой модератор.",
  "refusal.host-first": "Ведущий может начать бой сейчас, а остальные участники с {time}.",
  "refusal.not-host": "Это может только ведущий общего боя.",
  "refusal.party-full": `Мест нет: в этом бою уже ${players("max")}. Соберите новый: \`/battleship party\`.`,
  "refusal.party-too-small": `Для общего боя ${plural("min", "нужен", "нужно", "нужно")} хотя бы ${players("min")}. Дождитесь друзей или нажмите «+\u00a0Компьютер».`,
  "refusal.no-last-fleet": "У вас нет прошлой расстановки для этих правил.",
  "refusal.fleet-in-play": "Она стоит в другой дуэли, и финал её покажет.",
  "refusal.own-ship": "На {cell} стоит ваш корабль. Выберите другую клетку.",
  "refusal.cell-repeated": "Клетка {cell} указана в залпе дважды.",
  "refusal.salvo-size": `В этот ход нужно выбрать ${cellsAccusative("allowed")}, а у вас выходит {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Вы уже стреляли по {cell} и промахнулись.} hit {Вы уже стреляли по {cell} и попали.} sunk {Корабль на {cell} вы уже потопили.} other {На {cell} точно пусто.}} Выберите другую клетку.",
  "refusal.too-fast": "Слишком много сообщений подряд. Повторите в {time}.",
  "clash.overlap": `${THE_SHIP} и ${numberedShip(NOMINATIVE, lower, "second")} пересекаются на {cell}.`,
  "clash.touch": `${THE_SHIP} касается ${numberedShip(GENITIVE, lower, "second")} на {cell}. Корабли не должны касаться даже углами.`,
  "refusal.last-game-over":
    "Ваша прошлая игра здесь окончена, поэтому выстрел не сделан. Следующий будет уже в этой игре.",
  "refusal.other-game-waits": "Эта игра тоже вас ждёт, поэтому выстрел не сделан. Следующий будет здесь.",
  "refusal.which-game":
    "У вас здесь несколько игр. Откройте нужную через `/battleship games` и повторите команду.",
  "refusal.which-duel": "У этого игрока здесь несколько дуэлей или вызовов. Укажите ещё и `opponent`.",
  "refusal.attack-over": "Вы уже потопили весь флот. Теперь дело за соперником.",
  "refusal.challenger-busy": "Соперник сейчас занят здесь другой игрой. Примите вызов, когда она закончится.",
  "refusal.already-slow-dueling": "У вас уже идёт неспешная дуэль. Доиграйте её или вызовите с `pace:live`.",
  "refusal.second-slow-duel": "У вас уже идёт неспешная дуэль, поэтому темп этой не изменится.",
  "refusal.too-many-duels":
    "Неспешных дуэлей у вас здесь уже {most, number}. Найдите их в `/battleship games` и доиграйте одну.",
  "refusal.rival-has-too-many-duels":
    "Неспешных дуэлей у соперника здесь уже {most, number}: сначала нужно доиграть одну.",
  "refusal.too-many-challenges":
    "Вызовов без ответа у вас здесь уже {most, number}. Отмените один через `/battleship games`.",
};
