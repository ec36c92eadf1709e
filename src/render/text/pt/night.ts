import { COMMAS, hoursWith, phrases, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at": "Quando começa, como sexta 20h, com até {days, number} dias de antecedência",
  "option.tournament.weekly": "Com at: repetir toda semana",

  "night.weekly": "toda semana",
  "night.starts": "**Começa:** {time}",
  "night.sign-up": "Ele começa sozinho. Entre agora, e vamos chamar você na hora.",
  "night.entered": "Seu primeiro jogo aparece aqui na largada. Se não aparecer, toque em **Jogar**.",
  "night.put-off": "O bot estava fora do ar na hora do torneio, que foi adiado. Quem entrou continua dentro.",
  "night.last": "Ninguém joga há {weeks, number} semanas, então este torneio semanal acabou.",
  "night.taken": "Este canal já tem um torneio nesse horário.",
  "night.too-many": "Um servidor pode ter {max, number} torneios na agenda. Cancele um primeiro.",
  "night.call-off": "Ele não vai começar, e ninguém será chamado.",
  "night.call-off-weekly": "Também não haverá outro nas próximas semanas.",

  "notice.weekly-needs-time":
    "Um torneio semanal precisa de um horário. Acrescente `at`, como `at:sexta 20h`.",
  "notice.night-in-utc":
    "Este servidor não tem fuso horário, então vale o UTC. Se o início não é o que você queria, cancele e defina `timezone` em `/battleship setup`.",
  "notice.tournament-scheduled": "Este torneio começa sozinho, no horário indicado.",

  "start.unreadable": "Isso não parece um dia e um horário.",
  "start.no-hour": "É preciso um dia e um horário, como sexta 20h.",
  "start.ambiguous": "Isso pode indicar mais de um horário.",
  "start.wrong-weekday": "Essa data não cai nesse dia da semana.",
  "start.zone-name": "O nome desse fuso é ambíguo. Tire-o, ou escreva algo como UTC-3.",
  "start.skipped": "Nessa noite o relógio é adiantado, e esse horário não existe.",
  "start.past": "Esse horário já passou.",
  "start.too-far": "Faltam mais de {days, number} dias para isso.",
  "start.hint":
    "Escolha uma sugestão, ou escreva algo como `sexta 20h` ou `15 de março 20h30`. O fuso do servidor é {zone}.",
};

export const times: TimeWords = {
  parsers: () =>
    Promise.all([import("chrono-node/pt"), import("chrono-node/en")]).then(([pt, en]) => [pt.casual, en.GB]),
  respellings: [
    COMMAS,
    [/(?<=(?:^| )(?:[àa]s|à) \d\d?)(?=$| (?!h))/i, ":00"],
    [phrases("n?es[st]a(?= manh[ãa]| tarde| noite)"), "hoje"],
    [/(?<=^| )(?:n[ao]|n?es[st][ae]|dia|[àa]s?(?= \d| meia)) /gi, ""],
    [/(segunda|ter[çc]a|quarta|quinta|sexta)(s?)(?:[- ]feiras?)?/i, "$1-feira$2"],
    [phrases("sáb"), "sab"],
    [phrases("pr[óo]xima"), "próximo"],
    [/(\S+) que vem/i, "próximo $1"],
    [/^daqui(?: a)? /i, "em "],
    [/(?<=^em )uma?(?= )/i, "1"],
    ...hoursWith("horas?|hrs?|hs?", "em"),
    [phrases("meia[- ]noite"), "12:00 da noite"],
    // Only the English parser has a way to say these.
    [/^depois de amanh[ãa]/i, "in 2 days at"],
    [/^em (\d+) ?(h|min)(?:oras?|utos?)?$/i, "in $1 $2"],
  ],
  marks: [
    ["weekly", /(?<=^| )(?:tod[ao]s?(?: [ao]s)?|[àa]s|aos) |(?<=feira|s[áa]bado|domingo)s\b/gi],
    ["morning", phrases("(?:d[ae] |pela )?(?:manh[ãa]|madrugada)")],
    ["afternoon", phrases("(?:d[ae] |[àa] )?tarde")],
    ["eitherNight", phrases("da noite")],
    ["night", phrases("(?:de |[àa] )?noite(?: de)?")],
  ],
  bygone: /passad[oa]|[úu]ltim[oa]/i,
};
