import { describe, expect, test } from "vitest";
import { readStart } from "../../src/commands/start-time.ts";
import { startFaultWords, startLabel } from "../../src/render/screens/tournament/scheduling.ts";
import { LANGUAGES, say } from "../../src/render/text/say.ts";

/** Wednesday 6 January 2027, at 16:00 in Berlin. */
const NOW = Date.parse("2027-01-06T15:00Z");
const inBerlin = (at: number) =>
  new Date(at).toLocaleString("sv", { timeZone: "Europe/Berlin" }).slice(5, 16);

async function read(typed: string, locale = "en-US", now = NOW) {
  const { times, fault, isWeekly } = await readStart(typed, {
    now,
    timezone: "Europe/Berlin",
    locales: [locale],
  });
  return [fault, ...(fault === "no-hour" ? [] : times.map(inBerlin)), isWeekly && "weekly"]
    .filter(Boolean)
    .join(", ");
}

const [TONIGHT, TOMORROW, FRIDAY, FIFTEENTH] = ["01-06 21:00", "01-07 20:00", "01-08 20:00", "01-15 20:00"];
const [HALF_PAST, SOON] = ["01-08 20:30", "01-06 18:00"];
const EITHER_HOUR = "ambiguous, 01-08 08:00, 01-08 20:00";
const EITHER_WEEK = `ambiguous, ${FRIDAY}, ${FIFTEENTH}`;
const [MIDNIGHT, ONE_TONIGHT] = ["01-07 00:00", "01-07 01:00"];
const [FRIDAY_MIDNIGHT, FRIDAY_NIGHT] = ["01-09 00:00", "01-09 01:00"];
const EITHER_MIDNIGHT = `ambiguous, 01-08 00:00, ${FRIDAY_MIDNIGHT}`;
const EITHER_NIGHT = `ambiguous, 01-08 01:00, ${FRIDAY_NIGHT}`;
const [WEEKLY, IN_AN_HOUR, TOMORROW_AT_FIVE] = [`${FRIDAY}, weekly`, "01-06 17:00", "01-07 17:00"];

/** By locale and then by meaning, what people type, between bars. */
const TYPED = {
  "en-US": {
    [FRIDAY]:
      "Friday 20:00|fri 8pm|8pm friday|Friday, 8 p.m.|friday 20.00|Friday 20h|on Friday at 8 in the evening|this friday 8pm|  FRIDAY\u00a0２０：００\u200e |1/8 20:00|8/1 20:00|friday 8pm CET|friday 21:00 UTC+2|friday 19:00 utc|<t:1799434800:F>|Friday night at 8|friday 8 in the evening|Friday at 8 at night|this coming Friday 8pm|Jan 8 evening at 8",
    [TONIGHT]: "tonight at 9|21:00|today at 9|wednesday 9pm|this evening at 9|9pm tonight|at 9 tonight",
    [TOMORROW]: "tomorrow 8pm|tomorrow evening at 8",
    [FIFTEENTH]:
      "Jan 15 8pm|15 January 20:00|2027-01-15 20:00|2027-01-15T19:00Z|Friday 15 January 8pm|in 9 days at 8pm",
    [SOON]: "in 2 hours|in 2h|in 120 minutes",
    "01-08 08:00": "Friday 08:00|friday 8am|Friday morning at 8",
    "01-08 12:00": "friday noon|Friday 12:00",
    "01-12 20:00": "tuesday 8pm",
    "01-13 15:00": "wednesday 15:00",
    [WEEKLY]: "every Friday 20:00|Fridays 8pm|on Friday nights at 8",
    [MIDNIGHT]: "tonight at midnight|midnight|tonight at 12|00:00",
    [ONE_TONIGHT]: "tonight at 1am|tonight at 1|1am",
    [FRIDAY_MIDNIGHT]: "Friday night at 12|Friday night at midnight",
    [FRIDAY_NIGHT]:
      "Friday night at 1|Friday night 1am|1am Friday night|Friday evening at 1|Friday night at 1 in the morning",
    [EITHER_NIGHT]: "Friday at 1 at night",
    "ambiguous, 01-08 15:00, 01-09 03:00": "Friday evening at 3",
    "ambiguous, 01-08 16:00, 01-09 04:00": "Friday night at 4",
    [TOMORROW_AT_FIVE]: "tomorrow afternoon at 5",
    [EITHER_HOUR]: "Friday at 8|friday 8:00",
    [EITHER_WEEK]: "next Friday 20:00",
    [EITHER_MIDNIGHT]: "friday midnight",
    "no-hour": "Friday|tomorrow|in 3 days|tonight|Friday night|Feb 2 evening",
    past: "yesterday 20:00|today 15:00|15:00|last friday 8pm|Jan 5 8pm|2020-01-01 20:00|now|<t:5>",
    "too-far": "March 1 8pm|in 31 days at 20:00|<t:99999999999999999999>",
    "wrong-weekday": "Friday 16 January 20:00",
    "zone-name": "friday 8pm CST|friday 8pm IST",
    unreadable:
      "soon|20.10|friday 25:00|Feb 30 8pm|friday 8-10pm|friday or saturday 8pm|the 15th at 8pm|not friday 8pm|Freitag 20:00|every day 20:00|every 20:00|every other Friday 8pm|Friday morning 8pm|Friday night 13:00",
  },
  de: {
    [FRIDAY]:
      "Freitag 20:00|am Freitag um 20 Uhr|Fr. 20:00|Freitag, 20 Uhr|Freitagabend 8 Uhr|Freitag 8 Uhr abends|übermorgen 20 Uhr|8.1. 20 Uhr|Friday 8pm|kommenden Freitag 20 Uhr|Friday night at 8",
    [HALF_PAST]: "Freitag 20.30 Uhr|Freitag 20 Uhr 30",
    [TOMORROW]: "morgen 20 Uhr",
    [FIFTEENTH]: "15. Januar 20 Uhr|15.1. um 20:00|15.01.2027 20:00",
    [SOON]: "in 2 Stunden",
    [WEEKLY]: "jeden Freitag 20 Uhr|freitags 20 Uhr|immer freitags abends um 8",
    [MIDNIGHT]: "heute Nacht um 12|heute um Mitternacht",
    [ONE_TONIGHT]: "heute Nacht um 1|heute Abend um 1",
    [FRIDAY_MIDNIGHT]: "Freitagabend um 12",
    [FRIDAY_NIGHT]: "Freitag Nacht um 1|Freitagnacht 1 Uhr",
    [EITHER_NIGHT]: "Freitag 1 Uhr nachts",
    [TOMORROW_AT_FIVE]: "morgen Nachmittag um 5|morgen 5 Uhr nachmittags",
    "01-08 08:00": "Freitagmorgen um 8|Freitag früh um 8|Freitag 8 Uhr morgens",
    [EITHER_HOUR]: "Freitag um 8",
    [EITHER_WEEK]: "nächsten Freitag 20:00",
    past: "letzten Freitag 20:00|gestern 20 Uhr",
    unreadable: "Freitag halb 8|Nacht auf Samstag um 1",
  },
  "es-ES": {
    [FRIDAY]:
      "viernes 20:00|el viernes a las 20:00|viernes 20h|viernes a las 8 de la tarde|viernes 8pm|pasado mañana a las 20:00|8/1 20:00|viernes a las 8 p. m.|pasado mañana por la noche a las 8|viernes 8 de la noche",
    [TONIGHT]: "esta noche a las 9|hoy a las 9 de la noche",
    [TOMORROW]: "mañana 20:00|manana a las 20 horas",
    "01-07 09:00": "mañana a las 9 de la mañana|mañana por la mañana a las 9",
    [FIFTEENTH]: "15 de enero a las 20:00",
    [SOON]: "en 2 horas",
    [WEEKLY]: "cada viernes 20:00|todos los viernes a las 20:00",
    [MIDNIGHT]: "esta noche a las 12|hoy a medianoche",
    [ONE_TONIGHT]: "esta noche a la 1",
    [FRIDAY_NIGHT]: "viernes por la noche a la 1|la noche del viernes a la 1|Friday night at 1",
    [EITHER_MIDNIGHT]: "viernes a las 12 de la noche",
    [TOMORROW_AT_FIVE]: "mañana por la tarde a las 5",
    [IN_AN_HOUR]: "en una hora",
    [EITHER_HOUR]: "viernes a las 8",
    [EITHER_WEEK]: "próximo viernes 20:00|el viernes que viene a las 20:00",
    past: "ayer 20:00|last Friday 8pm",
    unreadable: "viernes a las 8 y media",
  },
  fr: {
    [FRIDAY]:
      "vendredi 20h|ven. 20h|ce vendredi à 20 heures|vendredi 8h du soir|après-demain à 20h|8/1 20h|vendredi soir à 8h|après-demain soir à 8h",
    [HALF_PAST]: "vendredi à 20h30|vendredi 20 h 30",
    [TONIGHT]: "ce soir 21h|aujourd’hui 21h",
    [TOMORROW]: "demain 20h",
    [FIFTEENTH]: "le 15 janvier à 20h",
    "01-08 12:00": "vendredi midi",
    [SOON]: "dans 2 heures",
    [WEEKLY]: "tous les vendredis à 20h|chaque vendredi 20h",
    [MIDNIGHT]: "ce soir à minuit",
    [ONE_TONIGHT]: "ce soir à 1h|cette nuit à 1h",
    [FRIDAY_MIDNIGHT]: "vendredi soir à minuit",
    [FRIDAY_NIGHT]: "vendredi soir à 1h|vendredi soir à 1h du matin",
    [EITHER_MIDNIGHT]: "vendredi à minuit",
    [TOMORROW_AT_FIVE]: "demain après-midi à 5h",
    [IN_AN_HOUR]: "dans une heure",
    [EITHER_HOUR]: "vendredi 8h",
    [EITHER_WEEK]: "vendredi prochain 20h",
    past: "vendredi dernier 20h",
  },
  "pt-BR": {
    [FRIDAY]:
      "sexta 20:00|sexta às 20h|na sexta-feira as 20 horas|sexta às 8 da noite|depois de amanhã às 20h|8/1 20h|essa sexta 20h|nesta sexta à noite às 8",
    [HALF_PAST]: "sexta 20h30",
    [TONIGHT]: "hoje 21h|hoje à noite às 9|esta noite às 9",
    [TOMORROW]: "amanhã às 20h|amanha 20:00",
    "01-12 20:00": "terça 20:00",
    [FIFTEENTH]: "dia 15 de janeiro às 20h",
    [SOON]: "em 2 horas|daqui a 120 minutos",
    [WEEKLY]: "toda sexta às 20h|todas as sextas-feiras às 20h|às sextas 20h",
    "01-09 20:00": "sáb 20h",
    [MIDNIGHT]: "hoje à meia-noite",
    [ONE_TONIGHT]: "hoje à noite à 1h",
    [FRIDAY_NIGHT]: "sexta à noite à 1h",
    [EITHER_MIDNIGHT]: "sexta às 12 da noite",
    [TOMORROW_AT_FIVE]: "amanhã à tarde às 5",
    [IN_AN_HOUR]: "em uma hora|daqui a uma hora",
    [EITHER_WEEK]: "próxima sexta 20h|sexta que vem às 20h",
    [EITHER_HOUR]: "sexta às 8h|sexta às 8",
    past: "ontem 20h",
  },
  ru: {
    [FRIDAY]:
      "пятница 20:00|в пятницу в 20:00|пт 20:00|в пятницу в 8 вечера|в пятницу в 20 часов|послезавтра в 20.00|08.01 20:00|в пятницу в 20-00|через 2 дня в 20:00",
    [TONIGHT]: "сегодня вечером в 9",
    [TOMORROW]: "завтра в 20:00",
    [FIFTEENTH]: "15 января в 20:00|15.01.2027 20:00|15.01 в 20:00",
    [SOON]: "через 2 часа",
    [WEEKLY]: "каждую пятницу в 20:00|по пятницам в 20:00",
    "01-10 20:00": "вс 20:00",
    "01-07 15:00": "завтра в 3 дня|завтра днём в 3|завтра в 3 часа дня",
    [MIDNIGHT]: "сегодня в полночь",
    [ONE_TONIGHT]: "сегодня ночью в 1|сегодня в час ночи",
    [FRIDAY_MIDNIGHT]: "в пятницу вечером в 12",
    [EITHER_NIGHT]: "в пятницу в 1 ночи|в пятницу ночью в 1",
    [IN_AN_HOUR]: "через час",
    [EITHER_HOUR]: "в пятницу в 8",
    [EITHER_WEEK]: "в следующую пятницу 20:00",
    past: "в прошлую пятницу 20:00",
  },
};

test.each(Object.entries(TYPED))(
  "in %s a start is read as meant, or refused with the cause",
  async (locale, meanings) => {
    const wrong: string[] = [];
    for (const [meaning, texts] of Object.entries(meanings))
      for (const typed of texts.split("|")) {
        const got = await read(typed, locale);
        if (got !== meaning) wrong.push(`${typed} gave ${got}, not ${meaning}`);
      }
    expect(wrong).toEqual([]);
  },
);

test.each([
  ["00:30", "01-06T22:30", "01-07 00:30"],
  ["9am", "01-06T22:30", "01-07 09:00"],
  ["at 1", "01-06T22:30", "ambiguous, 01-07 01:00, 01-07 13:00"],
  ["at 9", "01-06T22:30", "past"],
  ["00:30", "01-07T00:40", "past"],
  ["tonight at 1am", "01-07T00:30", "ambiguous, 01-07 01:00, 01-08 01:00"],
  ["Friday night at 1", "01-08T22:30", FRIDAY_NIGHT],
  ["Friday night at 1", "01-09T00:30", FRIDAY_NIGHT],
  ["kommenden Freitag 20 Uhr", "01-08T12:00", FIFTEENTH],
])("%j, typed at %s, is %j", async (typed, at, meaning) => {
  expect(await read(typed, "de", Date.parse(`2027-${at}+01:00`))).toBe(meaning);
});

describe("daylight saving", () => {
  const [spring, autumn] = [Date.parse("2027-03-24T12:00Z"), Date.parse("2027-10-27T12:00Z")];

  test("leaves a later day's hour as it was typed", async () => {
    expect(await read("Monday 20:00", "en-GB", spring)).toBe("03-29 20:00");
    expect(await read("in 7 days at 20:00", "en-GB", autumn)).toBe("11-03 20:00");
  });

  test("skips an hour, and repeats one", async () => {
    expect(await read("Sunday 02:30", "en-GB", spring)).toBe("skipped");
    expect(await read("Sunday 02:30", "en-GB", autumn)).toBe("ambiguous, 10-31 02:30, 10-31 02:30");
  });
});

test("a date that is near in both English orders is ambiguous", async () => {
  expect(await read("3/2 20:00", "en-GB", Date.parse("2027-02-01T12:00Z"))).toBe(
    "ambiguous, 02-03 20:00, 03-02 20:00",
  );
});

describe.each(LANGUAGES)("$name", ({ locales: [locale] }) => {
  const style = { theme: "emoji", locale } as const;

  // Discord's app sends a suggestion's words instead of its value once the command has been edited.
  test("reads back every suggestion, by its value or its words", async () => {
    for (const at of ["01-08T19:00", "01-09T08:05", "01-12T23:00", "02-01T11:00"].map((it) =>
      Date.parse(`2027-${it}Z`),
    ))
      for (const typed of [new Date(at).toISOString(), startLabel(style, at, "Europe/Berlin")])
        expect(await read(typed, locale), typed).toBe(inBerlin(at));
  });

  test("reads its own examples", async () => {
    const examples = say(style, "start.hint", { zone: "" }).match(/(?<=`)[^` ][^`]*\d[^`]*(?=`)/g)!;
    const march = Date.parse("2027-03-01T12:00Z");
    for (const typed of examples) expect(await read(typed, locale, march), typed).toMatch(/^03-\d\d 20:\d0$/);
    expect(examples).toHaveLength(2);
  });

  test("has causes that fit in a suggestion", () => {
    const faults = [
      "unreadable",
      "no-hour",
      "ambiguous",
      "wrong-weekday",
      "zone-name",
      "skipped",
      "past",
      "too-far",
    ] as const;
    expect(faults.filter((fault) => startFaultWords(style, fault).length > 100)).toEqual([]);
  });
});
