import { wer, Wer, wen, wem, wessen } from "./grammar.ts";

export const posts = {
  "reminder.warn-fire": `{mention}, deine Zeit für den Zug gegen ${wen("opponent")} läuft ab.`,
  "reminder.warn-place": `{mention}, deine Zeit zum Aufstellen gegen ${wen("opponent")} läuft ab.`,
  "board.called": "{mentions}: **Meine Flotte** öffnet dein Spiel.",
  "board.invited": "Eingeladen: {mention}",
  "result.call": "{mentions}, das Schiffe-versenken-Duell ist vorbei.",
  "result.sunk": `${Wer("winner")} hat die Flotte ${wessen("loser")} versenkt und gewinnt!`,
  "result.resigned": `${Wer("loser")} hat aufgegeben, also gewinnt ${wer("winner")}.`,
  "result.out-of-time": `${Wer("loser")} hat die Zeit überschritten, also gewinnt ${wer("winner")}.`,
  "result.no-winner": `Das Duell zwischen ${wem("first")} und ${wem("second")} endet ohne Sieger.`,
  "button.see-board": "Zum Spielbrett",
  "thread.name": "Schiffe versenken: {first} vs. {second}",
  "button.open-thread": "Zum Thread",
  "notice.thread-forbidden":
    "Das Duell bleibt im Kanal, denn der Bot darf hier keinen Thread erstellen und darin schreiben. Die Moderation kann ihm „Kanal anzeigen“, „Nachrichtenverlauf anzeigen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ erlauben.",
  "notice.thread-refused": "Das Duell bleibt im Kanal, denn Discord hat keinen Thread dafür erstellt.",
  "notice.private-thread":
    "Der Bot ist kein Mitglied dieses privaten Threads. Das Spielbrett kann daher veralten, und Erinnerungen kommen nur direkt nach einem Zug. Erwähne den Bot hier, um ihn hinzuzufügen. Spiel ruhig weiter: Nichts geht verloren.",
  "notice.board-hidden":
    "Discord hat das Spielbrett nur dir gezeigt, etwa wegen Slow-Modus oder AutoMod. Bei deinem nächsten Klick sendet der Bot es erneut. Bis dahin kann dein Gegner `/battleship show` nutzen.",
  "refusal.clock-restarted":
    "Der Bot konnte deinem Gegner nicht sagen, dass du wartest. Er holt das jetzt nach, und die Frist beginnt neu.",
  "ending.unreached": "Das Duell ist beendet, weil die Erinnerung nicht ankam",
  "call.thread": "{mentions}, das Schiffe-versenken-Duell läuft in diesem Thread.",
  "call.start": "{mentions}, Schiffe versenken hat begonnen, und die Uhr läuft!",
  "call.new-channel":
    "{mentions}, Schiffe versenken geht hier weiter, denn der alte Kanal wurde geschlossen. Die Frist beginnt jetzt neu.",
  "result.party":
    "{names} {count, plural, one {gewinnt} other {gewinnen gemeinsam}} die Schiffe-versenken-Party!",
  "result.party-void": "Die Schiffe-versenken-Party endet ohne Sieger.",
};
