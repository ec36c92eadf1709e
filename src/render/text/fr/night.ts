import { COMMAS, hoursWith, phrases, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at": "Son heure de début, comme vendredi 20h, jusqu’à {days, number} jours à l’avance",
  "option.tournament.weekly": "Avec at : le refaire chaque semaine",

  "night.weekly": "chaque semaine",
  "night.starts": "**Début :** {time}",
  "night.sign-up": "Il démarre tout seul. Rejoins-le maintenant, et on t’appellera.",
  "night.entered": "Ta première partie apparaîtra ici au début. Sinon, appuie alors sur **Jouer**.",
  "night.put-off":
    "Le bot était absent à l’heure du tournoi, qui est donc reporté. Les inscriptions restent valables.",
  "night.last": "Personne n’a joué depuis {weeks, number} semaines : ce tournoi hebdomadaire s’arrête.",
  "night.taken": "Ce salon a déjà un tournoi à cette heure-là.",
  "night.too-many": "Un serveur peut avoir {max, number} tournois à son calendrier. Annules-en un d’abord.",
  "night.call-off": "Il ne démarrera pas, et personne ne sera appelé.",
  "night.call-off-weekly": "Il n’y en aura pas non plus les semaines suivantes.",

  "notice.weekly-needs-time":
    "Un tournoi hebdomadaire a besoin d’une heure. Ajoute `at`, comme `at:vendredi 20h`.",
  "notice.night-in-utc":
    "Ce serveur n’a pas de fuseau horaire, donc ses heures sont en UTC. Si le début affiché n’est pas le bon, annule et règle `timezone` dans `/battleship setup`.",
  "notice.tournament-scheduled": "Ce tournoi démarre tout seul, à l’heure indiquée.",

  "start.unreadable": "Cela ne ressemble pas à un jour et une heure.",
  "start.no-hour": "Il faut un jour et une heure, comme vendredi 20h.",
  "start.ambiguous": "Cela peut désigner plusieurs moments.",
  "start.wrong-weekday": "Cette date ne tombe pas ce jour de la semaine.",
  "start.zone-name": "Ce nom de fuseau est ambigu. Retire-le, ou écris par exemple UTC+2.",
  "start.skipped": "On avance les horloges cette nuit-là : cette heure n’existe pas.",
  "start.past": "Cette heure est déjà passée.",
  "start.too-far": "C’est dans plus de {days, number} jours.",
  "start.hint":
    "Choisis une suggestion, ou écris par exemple `vendredi 20h` ou `15 mars 20h30`. Le fuseau du serveur est {zone}.",
};

export const times: TimeWords = {
  parsers: () =>
    Promise.all([import("chrono-node/fr"), import("chrono-node/en")]).then(([fr, en]) => [fr.casual, en.GB]),
  respellings: [
    COMMAS,
    [phrases("ce(?:t|tte)?(?= matin| apr[èe]s-midi| soir| nuit)"), "aujourd'hui"],
    [/(?<=^| )(?:le|ce) /gi, ""],
    [/(?<![-\p{L}])midi$/iu, "12:00"],
    ...hoursWith("heures?|h", "dans"),
    [phrases("minuit"), "12:00 du soir"],
    // Only the English parser has a way to say this.
    [/^apr[èe]s[- ]demain(.*?)(?: [àa](?= )|(?= \d)|$)/i, "in 2 days$1 at"],
  ],
  marks: [
    ["weekly", /\b(?:chaque|(?:tous )?les) |(?<=di|dimanche)s\b/gi],
    ["morning", phrases("(?:du |au )?matin")],
    ["afternoon", phrases("(?:de l')?(?:apr[èe]s-midi|aprem)")],
    ["eitherNight", phrases("(?<=12:\\d\\d )du soir|(?:dans|de) la nuit")],
    ["evening", phrases("(?:du |au )?soirs?|en soirée")],
    ["night", phrases("nuit")],
  ],
  bygone: /dernier|passé/i,
};
