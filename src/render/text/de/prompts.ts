import { counted, MISSILES, THEME, wen } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Gegen ${wen("opponent")}`,
  "prompt.shots-fired": `${counted("count", "Schuss", "Schüsse")} abgefeuert`,
  "prompt.missiles-left": `noch ${MISSILES}`,
  "prompt.too-early": "So früh zählt das noch nicht als Niederlage.",
  "prompt.loss": "Das zählt als Niederlage.",
  "prompt.daily-loss": "Das zählt als Niederlage und als dein einziger Versuch.",
  "prompt.counts-soon": "Das ändert sich, sobald ein Schiff getroffen ist oder ihr beide geschossen habt.",
  "prompt.cancel-title": "Herausforderung abbrechen?",
  "prompt.cancel": "Noch hat sie niemand angenommen.",
  "button.keep-challenge": "Weiter warten",
  "prompt.resign-title": "Dieses Spiel aufgeben?",
  "prompt.clock-runs": "Die Uhr läuft weiter.",
  "button.keep-playing": "Weiterspielen",
  "button.confirm-resign": "Ja, aufgeben",
  "prompt.replace-title": "Du hast hier noch ein offenes Spiel",
  "prompt.replace": "Setz es fort oder gib es auf, um das neue zu starten.",
  "button.resume": "Fortsetzen",
  "button.give-up": "Aufgeben",
  "prompt.forget-title": "Alle deine Spieldaten löschen?",
  "prompt.forget":
    "Deine offenen Spiele werden aufgegeben. Danach werden deine Spiele, Aufstellungen, Statistiken, Wertungen und Einstellungen auf allen Servern gelöscht. Das lässt sich nicht rückgängig machen.\n-# Die heutigen Limits und ein „Ausblenden“ durch die Moderation gelten weiter. Der Bot merkt sie sich ohne deinen Namen.",
  "button.keep-data": "Behalten",
  "button.erase": "Alles löschen",
  "settings.title": "Deine Einstellungen",
  "settings.theme": `Design: **${THEME}**`,
  "settings.reminders-on": "Erinnerungen: **an**\n-# Du bekommst einen Ping, wenn du dran bist.",
  "settings.reminders-off":
    "Erinnerungen: **aus**\n-# Du bekommst keinen Ping, die Uhr läuft aber weiter.",
  "settings.language": "Sprache: **{language}**",
  "settings.language-followed": "Sprache: **{language}**\n-# Sie folgt deiner Discord-App.",
  "settings.how":
    "Ändere sie mit den Optionen `theme`, `reminders` und `language` von `/battleship settings`.",
  "prompt.loss-if-attacked": "Es zählt als Niederlage, falls dein Gegner schon angegriffen hat.",
};
