import { who, Who, whom } from "./grammar.ts";

export const posts = {
  // One that starts with a mention is also a notification, so it has no markdown.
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
  "button.open-thread": "Открыть ветку",
  "notice.thread-forbidden":
    "Дуэль остаётся в канале: боту нельзя создать здесь ветку и писать в ней. Модератор может дать боту права «Просмотр канала», «Читать историю сообщений», «Создать публичные ветки» и «Отправлять сообщения в ветках».",
  "notice.thread-refused": "Дуэль остаётся в канале: Discord не создал для неё ветку.",
  "notice.private-thread":
    "Бота нет в этой приватной ветке, поэтому табло может отставать, а напоминание приходит только сразу после хода. Упомяните бота здесь, чтобы добавить его. Играйте дальше: игра сохранена.",
  "notice.board-hidden":
    "Discord показал табло только вам: так бывает из-за медленного режима или Автомода. При следующем нажатии бот отправит его снова. А пока сопернику поможет `/battleship show`.",
  "refusal.clock-restarted":
    "Бот не смог сообщить сопернику, что вы ждёте, и делает это сейчас. Время соперника пойдёт заново.",
  "ending.unreached": "Дуэль закрыта: не удалось доставить напоминание",
  "call.thread": "{mentions}, ваш морской бой идёт в этой ветке.",
  "call.start": "{mentions}, ваш морской бой начался, время пошло!",
  "call.new-channel":
    "{mentions}, ваш морской бой продолжается здесь: прежний канал закрыт. Время пошло заново.",
  "result.party": "{names} {count, plural, =1 {побеждает} other {побеждают}} в общем морском бою!",
  "result.party-void": "Общий морской бой закончился без победителя.",
};
