import { theShip, TheShip, counted } from "./grammar.ts";

export const refusals = {
  "refusal.game-over": "Dieses Spiel ist vorbei.",
  "refusal.still-placing": "Das Gefecht beginnt erst, wenn beide Flotten bereit sind.",
  "refusal.already-ready": "Deine Flotte ist bereit und lässt sich nicht mehr versetzen.",
  "refusal.off-grid": "Dieses Feld liegt außerhalb des Rasters.",
  "refusal.stale": "Der Button war veraltet und hat nichts bewirkt. Das ist der aktuelle Stand.",
  "refusal.no-game":
    "Du hast in diesem Kanal kein Spiel. `/battleship games` zeigt deine Spiele anderswo, `/battleship challenge` oder `/battleship solo` startet eins.",
  "refusal.game-gone": `Dieses Spiel ist nicht mehr gespeichert. Spiele werden nach ${counted("days", "Tag", "Tagen")} ohne Aktivität oder auf Wunsch gelöscht.`,
  "refusal.not-a-player":
    "Du spielst hier nicht mit. Starte ein eigenes Spiel mit `/battleship challenge` oder `/battleship solo`.",
  "refusal.not-accepted":
    "Das Gefecht hat nicht begonnen: Noch hat niemand deine Herausforderung angenommen.",
  "refusal.nothing-to-place": "In diesem Spiel hast du keine eigene Flotte. Feuer frei!",
  "refusal.too-early-to-claim": "Den Sieg kannst du erst einfordern, wenn die Zeit deines Gegners um ist.",
  "refusal.not-finished": "Dieses Spiel ist noch nicht zu Ende.",
  "refusal.nothing-to-review": "An diesem Spiel gibt es nichts zu analysieren.",
  "refusal.nothing-to-share": "Es gibt kein Ergebnis zum Teilen.",
  "refusal.own-challenge": "Das ist deine eigene Herausforderung. Warte auf Antwort oder drück „Abbrechen“.",
  "refusal.not-invited":
    "Antworten kann nur, wer herausgefordert wurde. Starte ein eigenes Duell mit `/battleship challenge`.",
  "refusal.challenged-elsewhere":
    "Du wurdest schon in {channel} herausgefordert. Nimm die Herausforderung dort an.",
  "refusal.played-elsewhere": "Dieses Spiel lief in {channel}. Fordere die Revanche dort.",
  "refusal.not-challenger": "Nur wer herausgefordert hat, kann die Herausforderung abbrechen.",
  "refusal.challenge-taken": "Diese Herausforderung wurde schon angenommen.",
  "refusal.challenge-closed": "Diese Herausforderung ist nicht mehr offen.",
  "refusal.already-dueling":
    "Du bist hier schon in diesem Duell. Spiel es zu Ende, gib auf oder nimm einen anderen Kanal oder Thread.",
  "refusal.opponent-forgotten": "Dein Gegner hat seine Daten gelöscht, daher gibt es keine Revanche.",
  "refusal.daily-played": "Deinen Versuch für heute hattest du schon.",
  "refusal.no-duel-to-end":
    "Diese Person hat in diesem Kanal kein Duell, keine Party und keine offene Herausforderung.",
  "refusal.own-duel":
    "Dein eigenes Spiel kannst du nicht beenden, auch nicht nach dem Aufgeben. Gib mit `/battleship resign` auf oder frag jemand anderen aus der Moderation.",
  "refusal.host-first": "Der Host kann die Party jetzt starten, alle anderen darin ab {time}.",
  "refusal.not-host": "Das kann nur der Host der Party.",
  "refusal.party-full": `Diese Party ist mit ${counted("max", "Spieler", "Spielern")} voll. Eröffne eine neue mit \`/battleship party\`.`,
  "refusal.party-too-small":
    "Eine Party braucht mindestens {min, number} Spieler. Warte auf Freunde oder drück „+ Computer“.",
  "refusal.no-last-fleet": "Für diese Regeln hast du keine frühere Aufstellung.",
  "refusal.fleet-in-play": "Die steht noch in einem Duell, dessen Ende sie zeigt.",
  "refusal.own-ship": "Auf {cell} liegt dein eigenes Schiff. Wähle ein anderes Feld.",
  "refusal.cell-repeated": "{cell} kommt in deiner Salve doppelt vor.",
  "refusal.salvo-size": `Dieser Zug braucht ${counted("allowed", "Feld", "Felder")}, nicht {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Auf {cell} hast du schon geschossen: Wasser.} hit {Auf {cell} hast du schon getroffen.} sunk {{cell} gehört zu einem Schiff, das du schon versenkt hast.} other {{cell} ist sicher leer.}} Wähle ein anderes Feld.",
  "refusal.too-fast": "Zu viele Nachrichten hintereinander. Versuch es um {time} wieder.",
  "clash.overlap": `${TheShip("ship")} kreuzt ${theShip("second", "accusative")} auf {cell}.`,
  "clash.touch": `${TheShip("ship")} berührt ${theShip("second", "accusative")} bei {cell}. Schiffe dürfen sich nicht berühren, auch nicht über Eck.`,
  "refusal.last-game-over":
    "Dein letztes Spiel hier ist vorbei, der Schuss wurde nicht abgefeuert. Der nächste zählt für dieses Spiel.",
  "refusal.other-game-waits":
    "Auch dieses Spiel wartet auf dich, der Schuss wurde nicht abgefeuert. Der nächste zählt hier.",
  "refusal.which-game":
    "Du hast hier mehrere Spiele. Öffne das richtige über `/battleship games` und gib es noch einmal ein.",
  "refusal.which-duel":
    "Dieser Spieler hat hier mehrere Duelle oder Herausforderungen. Gib auch `opponent` an.",
  "refusal.attack-over": "Du hast schon die ganze Flotte versenkt. Jetzt ist dein Gegner dran.",
  "refusal.challenger-busy":
    "Dein Herausforderer ist hier gerade in einem anderen Spiel. Nimm an, wenn es vorbei ist.",
  "refusal.already-slow-dueling":
    "Mit dieser Person hast du schon eine Fernpartie. Beende sie zuerst oder fordere mit `pace:live` heraus.",
  "refusal.second-slow-duel": "Ihr habt schon eine Fernpartie, deshalb bleibt diese live.",
  "refusal.too-many-duels":
    "Du hast hier schon {most, number} Fernpartien. `/battleship games` zeigt sie: Beende erst eine.",
  "refusal.rival-has-too-many-duels":
    "Dein Gegner hat hier schon {most, number} Fernpartien und muss erst eine beenden.",
  "refusal.too-many-challenges":
    "Du hast hier schon {most, number} offene Herausforderungen. Zieh erst eine über `/battleship games` zurück.",
};
