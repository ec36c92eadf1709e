import { COMMAS, DOTTED_DATE, hoursWith, phrases, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at":
    "Wann es von selbst beginnt, etwa Freitag 20:00, bis zu {days, number} Tage im Voraus",
  "option.tournament.weekly": "Mit at: jede Woche wiederholen",

  "night.weekly": "jede Woche",
  "night.starts": "**Beginn:** {time}",
  "night.sign-up": "Es beginnt von selbst. Tritt jetzt bei, dann wirst du gerufen.",
  "night.entered": "Dein erstes Spiel erscheint zum Start hier. Falls nicht, drück dann **Spielen**.",
  "night.put-off":
    "Der Bot war zum Start des Turniers nicht da, deshalb ist es verschoben. Wer beigetreten ist, bleibt dabei.",
  "night.last":
    "Seit {weeks, number} Wochen hat niemand gespielt, deshalb endet dieses wöchentliche Turnier.",
  "night.taken": "Zu dieser Zeit gibt es in diesem Kanal schon ein Turnier.",
  "night.too-many": "Ein Server kann {max, number} Turniere im Kalender haben. Sag erst eins ab.",
  "night.call-off": "Es beginnt nicht, und niemand wird gerufen.",
  "night.call-off-weekly": "Auch in den Wochen danach gibt es keins.",

  "notice.weekly-needs-time":
    "Ein wöchentliches Turnier braucht eine Zeit. Ergänze `at`, etwa `at:Freitag 20:00`.",
  "notice.night-in-utc":
    "Dieser Server hat keine Zeitzone, also gilt UTC. Stimmt der angezeigte Beginn nicht, sag das Turnier ab und setze `timezone` in `/battleship setup`.",
  "notice.tournament-scheduled": "Dieses Turnier beginnt von selbst, zur angezeigten Zeit.",

  "start.unreadable": "Das sieht nicht nach Tag und Uhrzeit aus.",
  "start.no-hour": "Es braucht Tag und Uhrzeit, etwa Freitag 20:00.",
  "start.ambiguous": "Das kann mehrere Zeiten bedeuten.",
  "start.wrong-weekday": "Dieses Datum fällt nicht auf diesen Wochentag.",
  "start.zone-name": "Dieser Zeitzonenname ist mehrdeutig. Lass ihn weg oder schreib etwa UTC+2.",
  "start.skipped": "In dieser Nacht wird die Uhr vorgestellt, die Zeit gibt es nicht.",
  "start.past": "Diese Zeit ist schon vorbei.",
  "start.too-far": "Das ist mehr als {days, number} Tage entfernt.",
  "start.hint":
    "Wähle einen Vorschlag oder schreib etwa `Freitag 20:00` oder `15. März 20 Uhr`. Die Zeitzone des Servers ist {zone}.",
};

export const times: TimeWords = {
  parsers: () => import("chrono-node/de").then(({ casual }) => [casual]),
  respellings: [
    COMMAS,
    DOTTED_DATE,
    ...hoursWith("uhr|h", "in"),
    [/(?<=tags?|wochs?)(?=morgen|vormittag|nachmittag|abend|nacht)/i, " "],
    [phrases("diese[nr]?(?= abend| nacht)"), "heute"],
    [phrases("mitternacht"), "12:00 nachts"],
  ],
  marks: [
    ["weekly", /\b(?:jeden|immer) |(?<=(?<!mit)tag|woch)s\b/gi],
    ["coming", phrases("kommende[nr]")],
    ["morning", phrases("morgens|früh|(?:am )?vormittags?|(?<=(?:tag|woch|heute) )morgen")],
    ["afternoon", phrases("(?:am )?nachmittags?|mittags")],
    ["evening", phrases("(?:am )?abends?")],
    ["eitherNight", phrases("nachts|in der nacht")],
    ["night", phrases("nacht")],
  ],
  bygone: /letzte|vorige|vergangene/i,
};
