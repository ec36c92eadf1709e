import { counted, POINTS } from "./grammar.ts";

export const tournament = {
  "command.tournament": "Für Veranstalter: ein Turnier aus Blitzduellen auf Zeit in diesem Kanal",
  "option.tournament.minutes": "Dauer in Minuten (Standard: {usual, number})",
  "tournament.title": "Schiffe-versenken-Turnier",
  "tournament.minutes": counted("minutes", "Minute", "Minuten"),
  "tournament.salvo": "Salve",
  "tournament.pitch": "Spiel so viele Blitzduelle, wie du schaffst. Komm und geh, wann du willst.",
  "tournament.scoring": `Ein Sieg bringt ${counted("win", "Punkt", "Punkte")}, nach ${counted("streak", "Sieg", "Siegen")} in Folge {onStreak, number}.`,
  "tournament.joined": "{count, plural, =0 {Noch ist niemand dabei.} other {**# Spieler**}}",
  "tournament.starts-anyone": "Alle Veranstalter können es starten. Frist: {time}",
  "tournament.begun": "Das Schiffe-versenken-Turnier hat begonnen!",
  "tournament.press-play": "Drück „Spielen“, um loszulegen.",
  "tournament.bell": "**Ende:** {time}",
  "tournament.interrupted":
    "Der Bot war kurz weg, die Uhren standen still. Hast du gespielt oder gewartet, drück **Beitreten**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Platz {rank, number}: {name}, ${POINTS}`,
  "tournament.playing": "spielt",
  "tournament.waiting": "wartet",
  "tournament.left": "raus",
  "tournament.on-streak": "Serie",
  "tournament.more": `und ${counted("count", "weiterer", "weitere")} Spieler`,
  "tournament.rang": "Die Zeit ist um! Das ist der Endstand.",
  "tournament.scoreless": "Die Zeit ist um, und niemand hat gepunktet.",
  "tournament.called-off": "Das Turnier wurde abgesagt.",
  "tournament.called-off-by": "{name} hat das Turnier abgesagt.",
  "tournament.expired": "Niemand hat das Turnier gestartet, es fällt aus.",
  "tournament.unreachable": "Das Turnier wurde abgesagt, weil hier niemand spielen kann.",
  "tournament.entered-title": "Du bist dabei",
  "tournament.entered":
    "Beginnt es bis {time}, erscheint dein erstes Spiel hier. Beginnt es später oder erscheint nichts, drück dann **Spielen**.",
  "tournament.entered-away":
    "Zum Start wirst du in diesem Kanal gerufen. Drück dann **Spielen**, und es geht los.",
  "tournament.waits-until":
    "Du wartest bis {time}. Danach oder nach einem Neustart des Bots drück „Spielen“, um einen Gegner zu bekommen.",
  "tournament.last-pairing":
    "Nach {time} beginnt kein Spiel mehr. Startet der Bot vorher neu, drück „Spielen“.",
  "tournament.waiting-title": "Gegner wird gesucht …",
  "tournament.waiting-text": "Dein Spiel erscheint hier, sobald jemand frei ist.",
  "tournament.kept-apart":
    "Frei ist nur dein letzter Gegner, eine Revanche gibt es erst ab {time}. Kommt jemand anderes, geht es sofort los.",
  "tournament.nothing-to-watch": "Gerade läuft kein Spiel.",
  "tournament.resting-title": "Du machst Pause",
  "tournament.resting": "Du wartest gerade auf kein Spiel. Drück **Spielen**, wenn du bereit bist.",
  "tournament.last-games-title": "Keine Spiele mehr",
  "tournament.last-games": "In den letzten 90 Sekunden beginnt kein Spiel.",
  "tournament.unranked": `**${POINTS}** · auf diesem Server ohne Platzierung`,
  "tournament.over-scored":
    "Das Turnier ist vorbei. {gained, plural, =0 {Am Ende hatte dein Gegner mehr Treffer.} one {Am Ende hattest du mehr Treffer: **+# Punkt**.} other {Am Ende hattest du mehr Treffer: **+# Punkte**.}}",
  "tournament.over-unscored": "Das Turnier ist vorbei, dieses Spiel bringt keine Punkte.",
  "tournament.short":
    "Ein Sieg, bevor beide {shots, number}-mal geschossen haben, zählt nicht zur Serie und bringt je Gegner nur einmal Punkte.",
  "tournament.left-title": "Du bist nicht im Turnier",
  "tournament.left-text": "Bis zum Ende kannst du beitreten. Deine Punkte bleiben erhalten.",
  "tournament.left-playing": "Dein Spiel läuft weiter und zählt noch. Danach bekommst du keinen Gegner mehr.",
  "tournament.standing": `**${POINTS}** · Platz {rank, number} von {count, number}`,
  "tournament.next-win": `Du hast eine Serie: Dein nächster Sieg bringt ${POINTS}.`,
  "tournament.over-title": "Das Turnier ist vorbei",
  "tournament.gained":
    "{gained, plural, =0 {Keine Punkte} one {**+# Punkt**} other {**+# Punkte**}} · gesamt {points, number} · Platz {rank, number}",
  "tournament.resigning": "Solange das Turnier läuft, bekommt dein Gegner die Punkte für den Sieg.",
  "tournament.unrated": "Dieses Spiel ändert keine Wertung.",
  "tournament.too-late": "Das Turnier war schon vorbei, daher bringt dieses Spiel keine Punkte.",
  "tournament.taken": "In diesem Kanal gibt es schon ein Turnier, und es geht nur eins auf einmal.",
  "tournament.call-off-title": "Turnier absagen?",
  "tournament.call-off":
    "Es endet sofort, ohne Siegerehrung. Laufende Spiele gehen weiter, Wertungen bleiben bestehen.",
  "podium.title": "Siegerehrung",
  "podium.subtitle": `{players, number} Spieler · ${counted("minutes", "Minute", "Minuten")}`,
  "podium.winners": "{names} {count, plural, one {gewinnt das Turnier} other {teilen sich den Turniersieg}}!",
  "podium.many-winners":
    "{count, plural, one {# Spieler gewinnt das Turnier} other {# Spieler teilen sich den Turniersieg}}!",
  "podium.cheer": "Glückwunsch, {mentions}!",
  "podium.points": POINTS,
  "button.tournament-join": "Beitreten",
  "button.tournament-leave": "Verlassen",
  "button.tournament-start": "Start",
  "button.my-game": "Mein Spiel",
  "button.next-game": "Nächstes Spiel",
  "button.top-game": "Topspiel",
  "button.standings": "Tabelle",
  "button.call-off": "Absagen",
  "button.confirm-call-off": "Ja, absagen",
  "button.keep-tournament": "Behalten",
  "notice.tournament-needs-bot":
    "Turniere gibt es nur auf Servern, die den Bot hinzugefügt haben. Hier kannst du `/battleship challenge` spielen.",
  "notice.tournament-needs-permission":
    "Für ein Turnier brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“. Frag jemanden, der sie hat, oder spiel `/battleship challenge`.",
  "notice.tournament-without-channel":
    "Der Bot kann in diesem Kanal nicht von sich aus schreiben. Die Tabelle kann daher veralten, und die Siegerehrung entfällt. Die Moderation kann dem Bot „Kanal anzeigen“ und „Nachrichten senden“ erlauben.",
  "notice.night-without-channel":
    "Der Bot kann in diesem Kanal nicht von sich aus schreiben. Zum Start wird daher niemand gerufen, und die Siegerehrung entfällt. Ist das Turnier wöchentlich, kann sich niemand für das nächste anmelden. Die Moderation kann dem Bot „Kanal anzeigen“ und „Nachrichten senden“ erlauben.",
  "notice.tournament-gone": "Dieses Turnier ist nicht mehr gespeichert.",
  "notice.tournament-over": "Dieses Turnier ist vorbei.",
  "notice.tournament-full": "Dieses Turnier ist voll.",
  "notice.tournament-started": "Das Turnier läuft schon. Drück „Beitreten“, um mitzuspielen.",
  "notice.tournament-too-few":
    "Ein Turnier braucht mindestens zwei Spieler. Warte auf weitere oder drück selbst „Beitreten“.",
  "notice.tournament-not-entered": "Du bist nicht in diesem Turnier. Drück „Beitreten“, um mitzuspielen.",
  "notice.tournament-not-organiser":
    "Zum Starten eines Turniers braucht es die Berechtigung „Events verwalten“ oder „Server verwalten“.",
  "notice.tournament-not-official":
    "Absagen kann das Turnier nur, wer es veranstaltet oder die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“ hat.",
  "notice.tournament-called-off": "Das Turnier ist abgesagt.",
  "notice.tournament-kept": "Das Turnier geht weiter.",
};
