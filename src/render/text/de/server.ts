import { label, wen } from "./grammar.ts";

export const server = {
  "command.games": "Deine offenen Spiele überall und Spiele zum Zuschauen hier",
  "games.own": "Deine Spiele",
  "games.none":
    "Du hast keine offenen Spiele. Starte eins mit `/battleship challenge` oder `/battleship solo`.",
  "games.live": "Live auf dem Server",
  "games.none-live": "Gerade spielt sonst niemand, wo du zuschauen kannst.",
  "games.against": `**Gegen ${wen("rival")}**`,
  "games.duel": `**${label("first")} vs. ${label("second")}**`,
  "games.party": "**Party ({count})**",
  "games.hunt": "**Eine Jagd**",
  "games.daily": "**Die Tagesjagd**",
  "games.task":
    "{task, select, accept {Nimmst du an?} place {Stell die Flotte auf.} fire {Du bist dran.} other {Du wartest.}}",
  "button.open": "Öffnen",
  "button.watch": "Ansehen",
  "command.setup": "Für Admins: Einstellungen des Bots auf diesem Server",
  "option.setup.channel": "Öffentliche Spiele starten nur in diesem Kanal und seinen Threads",
  "option.setup.threads": "Ob ein angenommenes Duell einen eigenen Thread bekommt",
  "option.setup.recap": "Ob um Mitternacht das Ergebnis der Tagesjagd erscheint",
  "option.setup.timezone": "Wann die Tagesjagd wechselt: eine Stadt wie Berlin oder New York",
  "option.setup.language": "Die Sprache öffentlicher Nachrichten",
  "option.setup.theme": "Design für öffentliche Raster und für alle, die keins gewählt haben",
  "setup.title": "Servereinstellungen",
  "setup.channel": "**Öffentliche Spiele starten in {value}.**",
  "setup.channel-unset": "Ohne `channel` starten öffentliche Spiele in jedem Kanal.",
  "setup.threads": "**Jedes Duell bekommt einen Thread.**",
  "setup.threads-unset": "Ohne `threads` bleiben Duelle in ihrem Kanal.",
  "setup.recap": "**Um Mitternacht kommt ein Rückblick.**",
  "setup.recap-unset": "Ohne `recap` erscheint kein Tagesrückblick.",
  "setup.timezone": "**Der Tag wechselt um Mitternacht in {value}.**",
  "setup.timezone-unset": "Ohne `timezone` wechselt der Tag um Mitternacht UTC.",
  "setup.timezone-unknown": "Diese Zeitzone ist nicht eindeutig, daher wurde nichts geändert.",
  "setup.timezone-likely": "Meinst du eine von diesen?",
  "setup.timezone-how":
    "Nenne eine Großstadt in deiner Nähe, etwa `Berlin`, oder eine Abweichung, etwa `UTC+2`.",
  "setup.language": "**Sprache öffentlicher Nachrichten: {value}.**",
  "setup.language-unset": "Ohne `language` gilt öffentlich die Sprache der Person, die das Spiel startet.",
  "setup.theme": "**Das Standarddesign ist `{value}`.**",
  "setup.theme-unset": "Ohne `theme` nutzen alle ihr eigenes Design.",
  "setup.how": "Ändere sie mit den Optionen von `/battleship setup`.",
  "button.clear": "Löschen",
  "notice.setup-needs-bot": "Einstellungen gibt es nur auf Servern, die den Bot hinzugefügt haben.",
  "notice.setup-not-allowed":
    "Die Einstellungen dieses Servers sehen und ändern darf nur, wer die Berechtigung „Server verwalten“ hat.",
  "notice.setup-recap-needs-channel":
    "Der Rückblick braucht einen Kanal, daher wurde nichts geändert. Gib auch `channel` an.",
  "refusal.wrong-channel":
    "Auf diesem Server starten öffentliche Spiele in {channel}. Private Spiele gehen überall.",
};
