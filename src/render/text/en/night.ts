import { hoursWith, phrases, type TimeWords } from "../times.ts";

export const night = {
  "option.tournament.at": "When it starts by itself, such as Friday 20:00, up to {days, number} days ahead",
  "option.tournament.weekly": "With at: hold it again every week",

  "night.weekly": "every week",
  "night.starts": "**Starts** {time}",
  "night.sign-up": "It starts by itself. Join now, and you will be called then.",
  "night.entered": "Your first game appears here at the start. If nothing appears, press **Play** then.",
  "night.put-off":
    "The bot was away when the tournament should have started, so it's postponed. Those who joined are still in.",
  "night.last": "Nobody has played for {weeks, number} weeks, so this weekly tournament has stopped.",
  "night.taken": "This channel already has a tournament at that time.",
  "night.too-many": "A server can have {max, number} tournaments on its calendar. Call one off first.",
  "night.call-off": "It will not start, and nobody will be called.",
  "night.call-off-weekly": "There will be none in later weeks either.",

  "notice.weekly-needs-time": "A weekly tournament needs a time. Add `at`, such as `at:Friday 20:00`.",
  "notice.night-in-utc":
    "This server has no timezone, so its times are in UTC. If the start shown is not the one you meant, call it off, and set `timezone` in `/battleship setup`.",
  "notice.tournament-scheduled": "This tournament starts by itself, at the time shown.",

  "start.unreadable": "That doesn't look like a day and a time.",
  "start.no-hour": "That needs a day and a time, such as Friday 20:00.",
  "start.ambiguous": "That could mean more than one time.",
  "start.wrong-weekday": "That date does not fall on that weekday.",
  "start.zone-name": "Several timezones go by that name. Leave it out, or write it like UTC+2.",
  "start.skipped": "The clocks go forward that night, so there is no such time.",
  "start.past": "That time has already passed.",
  "start.too-far": "That is more than {days, number} days away.",
  "start.hint":
    "Pick a suggestion, or type it like `Friday 20:00` or `15 March 8pm`. This server's timezone is {zone}.",
} as const;

export const times: TimeWords = {
  parsers: () => import("chrono-node/en").then(({ casual, GB }) => [casual, GB]),
  respellings: [
    ...hoursWith("h", "in"),
    [phrases("toni(?:ght|te)"), "today night"],
    [phrases("this(?= morning| afternoon| evening)"), "today"],
    [phrases("(?:12(?::00)? )?midnight"), "12:00 at night"],
  ],
  marks: [
    ["weekly", /\b(?:every|each) |(?<=\wday(?: night| evening)?)s\b/gi],
    ["coming", phrases("coming")],
    ["morning", phrases("(?:in the )?morning")],
    ["afternoon", phrases("(?:in the )?afternoon")],
    ["evening", phrases("(?:in the )?evening")],
    ["eitherNight", phrases("(?:at|in the) night")],
    ["night", phrases("night")],
  ],
  bygone: /\b(?:last|past)\b/i,
};
