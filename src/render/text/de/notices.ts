export const notices = {
  "notice.challenged-self":
    "Du kannst dich nicht selbst herausfordern. Nenne jemand anderen, lass `opponent` für eine offene Herausforderung weg oder spiel `/battleship solo`.",
  "notice.challenged-bot":
    "Andere Bots können nicht mitspielen. Fordere eine Person heraus oder spiel mit `/battleship solo` gegen den Computer.",
  "notice.challenged-in-bot-dm":
    "Diese Direktnachricht sieht sonst niemand. Fordere Freunde auf einem Server heraus, oder in euren Direktnachrichten, sobald du die App deinem Account hinzugefügt hast. Hier kannst du `/battleship solo` spielen.",
  "notice.not-a-moderator":
    "Fremde Duelle und Partys beenden darf nur, wer die Berechtigung „Nachrichten verwalten“ hat. Dein eigenes Spiel verlässt du mit `/battleship resign`.",
  "notice.duel-ended": "Das Duell ist beendet und zählt für niemanden.",
  "notice.challenge-declined": "Du hast die Herausforderung abgelehnt.",
  "notice.unknown":
    "Diesen Button oder Befehl kennt der Bot nicht. `/battleship show` holt dein Spiel zurück.",
  "notice.outdated": "Dieser Button ist veraltet, also hat sich nichts geändert.",
  "button.back-to-game": "Zurück zu meinem Spiel",
  "trouble.undelivered":
    "Die Antwort des Bots ist nicht angekommen. Falls du gezogen hast, ist der Zug gespeichert. `/battleship show` holt dein Spiel zurück.",
  "notice.one-moment": "Einen Moment …",
  "notice.salvo-rules":
    "Salven gibt es nur mit den Regeln `quick` und `classic`. Wähle eine davon oder lass `salvo` weg.",
  "notice.salvo-extra-shot": "`salvo` und `extra-shot` gehen nicht zusammen. Wähle eins von beiden.",
  "notice.share-hidden":
    "Discord hat das nur dir gezeigt. Das passiert im Slow-Modus, durch AutoMod oder wenn ein Server die Nachrichten einer App verbirgt.",
  "notice.kept": "Es wurde nichts gelöscht.",
  "notice.forgotten":
    "Deine Spiele, Statistiken, Wertungen und Einstellungen sind gelöscht. Bereits gesendete Nachrichten bleiben in ihren Kanälen.",
  "notice.slow-without-channel":
    "Der Bot kann in diesem Kanal nicht von sich aus schreiben. Erinnerungen kommen daher nur direkt nach einem Zug, und das Spielbrett kann veralten. `/battleship show` zeigt immer den aktuellen Stand.",
  "notice.no-channel-access":
    "Der Bot darf in diesem Kanal nichts senden oder bearbeiten. Das Spielbrett kann daher veralten oder neu gesendet werden, und Erinnerungen können ausbleiben. Spiel ruhig weiter: Nichts geht verloren. Die Moderation kann dem Bot „Kanal anzeigen“ und „Nachrichten senden“ erlauben.",
  "notice.replies-hidden":
    "Dieser Server zeigt die Nachrichten der App nur dir, also gibt es weder ein öffentliches Spielbrett noch Erinnerungen. Dein Gegner kann die App hinzufügen und das Duell dann mit `/battleship show` annehmen und verfolgen.",
  "notice.open-challenge-hidden":
    "Dieser Server zeigt die Nachrichten der App nur dir, also sieht niemand eine offene Herausforderung. Nenne mit `opponent` jemanden, der dann mit `/battleship show` annehmen kann.",
  "trouble.busy":
    "Der Bot ist gerade überlastet und hat nichts ausgeführt. Dein Spiel bleibt erhalten: Versuch es gleich noch mal.",
  "trouble.not-saved":
    "Der Bot erreicht seine Datenbank gerade nicht, daher hat das nicht geklappt. Falls es ein Zug war, wurde er nicht ausgeführt. Dein Spiel bleibt erhalten: Versuch es gleich noch mal.",
  "trouble.in-doubt":
    "Der Bot hat beim Speichern die Verbindung zur Datenbank verloren. Ob dein Zug ausgeführt wurde, zeigt dir `/battleship show`.",
  "trouble.corrupt":
    "Gespeicherte Daten sind beschädigt, daher hat das nicht geklappt. Sie bleiben erhalten, und der Betreiber des Bots ist informiert.",
  "trouble.newer":
    "Gespeicherte Daten stammen von einer neueren Version des Bots, daher hat das nicht geklappt. Sie bleiben erhalten, und der Betreiber des Bots ist informiert.",
  "trouble.bug":
    "Etwas ist schiefgelaufen und wurde dem Betreiber des Bots gemeldet. `/battleship show` holt dein Spiel zurück.",
};
