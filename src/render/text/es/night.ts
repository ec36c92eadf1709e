import { COMMAS, hoursWith, phrases, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at": "Cuándo empieza, como viernes 20:00, con hasta {days, number} días de antelación",
  "option.tournament.weekly": "Con at: repetirlo cada semana",

  "night.weekly": "cada semana",
  "night.starts": "**Empieza:** {time}",
  "night.sign-up": "Empieza por sí solo. Únete ya, y te avisaremos entonces.",
  "night.entered": "Tu primer duelo aparecerá aquí al empezar. Si no aparece, pulsa **Jugar** entonces.",
  "night.put-off":
    "El bot no estaba cuando el torneo debía empezar, así que se aplaza. Quienes se unieron siguen dentro.",
  "night.last": "Nadie ha jugado en {weeks, number} semanas, así que este torneo semanal se acaba.",
  "night.taken": "Este canal ya tiene un torneo a esa hora.",
  "night.too-many": "Un servidor puede tener {max, number} torneos en su calendario. Cancela uno primero.",
  "night.call-off": "No empezará, y no se avisará a nadie.",
  "night.call-off-weekly": "Tampoco lo habrá en las semanas siguientes.",

  "notice.weekly-needs-time": "Un torneo semanal necesita una hora. Añade `at`, como `at:viernes 20:00`.",
  "notice.night-in-utc":
    "Este servidor no tiene zona horaria, así que usa UTC. Si el inicio no es el que querías, cancélalo y elige `timezone` en `/battleship setup`.",
  "notice.tournament-scheduled": "Este torneo empieza por sí solo, a la hora indicada.",

  "start.unreadable": "Eso no parece un día y una hora.",
  "start.no-hour": "Hacen falta un día y una hora, como viernes 20:00.",
  "start.ambiguous": "Eso se puede entender de varias formas.",
  "start.wrong-weekday": "Esa fecha no cae en ese día de la semana.",
  "start.zone-name": "El nombre de esa zona horaria es ambiguo. Quítalo, o escríbelo como UTC+2.",
  "start.skipped": "Esa noche se adelanta el reloj, y esa hora no existe.",
  "start.past": "Esa hora ya pasó.",
  "start.too-far": "Faltan más de {days, number} días para eso.",
  "start.hint":
    "Elige una sugerencia, o escribe algo como `viernes 20:00` o `15 de marzo 20:00`. La zona horaria del servidor es {zone}.",
};

export const times: TimeWords = {
  parsers: () =>
    Promise.all([import("chrono-node/es"), import("chrono-node/en")]).then(([es, en]) => [es.casual, en.GB]),
  respellings: [
    COMMAS,
    [/(?<=^| )el /gi, ""],
    [/(?<=\d) ?([ap])\.? ?m\b\.?/i, "$1m"],
    [/(\S+) que viene/i, "próximo $1"],
    ...hoursWith("horas|hrs?|hs?", "en|dentro de"),
    [/\ba la (?=1\b)/i, "a las "],
    [phrases("esta(?= ma[ñn]ana| tarde| noche)"), "hoy por la"],
    [phrases("(?:a (?:la )?)?medianoche"), "12:00 de la noche"],
    // Only the English parser has a way to say these.
    [/^pasado ma[ñn]ana(.*?)(?: a las?|(?= \d)|$)/i, "in 2 days$1 at"],
    [/^(?:en|dentro de) una hora$/i, "in 1 hour"],
  ],
  marks: [
    ["weekly", /\b(?:cada|(?:todos )?los) |(?<=s[áa]bado|domingo)s\b/gi],
    ["morning", phrases("(?:de|por|en) la (?:ma[ñn]ana|madrugada)")],
    ["afternoon", phrases("(?:de|por|en|a) la tarde|tarde")],
    ["eitherNight", phrases("de la noche")],
    ["night", phrases("(?:por|en|a) la noche|la noche del?|noche")],
  ],
  bygone: /pasad[oa](?! ma[ñn]ana)/i,
};
