import { ifYou } from "../icu.ts";
import { ships, who, Who, whom, VERSUS } from "./grammar.ts";

export const board = {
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
};
