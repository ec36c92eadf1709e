import { wen } from "./grammar.ts";

export const moderation = {
  "command.moderate": "Für Mods: gewertete Duelle ansehen, Wertung zurücksetzen oder ausblenden",
  "option.moderate.player": "Um wen es geht",
  "moderate.title": "{name} moderieren",
  "moderate.no-rating": "Keine Wertung auf diesem Server.",
  "moderate.no-duels": "Kein gewertetes Duell gespeichert.",
  "moderate.duel": `{result, select, won {Sieg} other {Niederlage}} gegen ${wen("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Ausgespielt} resigned {Aufgabe} other {Zeit um}} · {hits, number}/{shots, number} Treffer · {time}",
  "moderate.key":
    "„Ausblenden“ nimmt die Person aus den Ranglisten des Servers, bis du „Einblenden“ drückst.",
  "moderate.reset-title": "Wertung von {name} zurücksetzen?",
  "moderate.reset":
    "Die Wertung auf diesem Server wird gelöscht und beginnt mit dem nächsten Duell neu. Die Gegner behalten ihre Punkte. Das lässt sich nicht rückgängig machen.",
  "moderate.done":
    "**{step, select, reset {Die Wertung wurde zurückgesetzt.} unrank {In den Ranglisten ausgeblendet.} other {Wieder in den Ranglisten.}}**",
  "button.unrank": "Ausblenden",
  "button.restore": "Einblenden",
  "button.reset-rating": "Zurücksetzen",
  "button.confirm-reset": "Ja, zurücksetzen",
  "button.keep-rating": "Behalten",
  "notice.moderate-needs-bot": "Wertungen gibt es nur auf Servern, die den Bot hinzugefügt haben.",
  "notice.moderate-not-allowed":
    "Wertungen moderieren darf nur, wer die Berechtigung „Server verwalten“ hat.",
  "notice.moderate-bot": "Bots haben keine Wertung. Wähle eine Person.",
};
