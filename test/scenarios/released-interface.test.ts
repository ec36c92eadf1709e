import { ApplicationCommandOptionType } from "discord-api-types/v10";
import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandSubcommandOption,
} from "discord-api-types/v10";
import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/commands/router.ts";
import { type Control, parseId } from "../../src/render/ids.ts";

// People have learnt these commands, and these ids sit in posted messages. Add lines here, but change none.

const RULES = "String quick|classic|armada|seabattle";

const LANGUAGES = "en-GB|fr|de|pt-BR|ru|es-ES";

const SUBCOMMANDS = {
  challenge: {
    opponent: "User",
    rules: RULES,
    "extra-shot": "Boolean",
    pace: "String live|slow|blitz",
    salvo: "Boolean",
  },
  solo: { level: "String easy|normal|hard|admiral", rules: RULES, "extra-shot": "Boolean", salvo: "Boolean" },
  hunt: { difficulty: "String easy|normal|hard|expert" },
  daily: {},
  party: {},
  tournament: {
    minutes: "Integer",
    rules: RULES,
    salvo: "Boolean",
    at: "autocompleted String",
    weekly: "Boolean",
  },
  place: { ships: "required String" },
  fire: { cell: "required autocompleted String" },
  show: {},
  resign: {},
  stats: { player: "User" },
  leaderboard: {},
  settings: {
    theme: "String emoji|picture|text|words",
    reminders: "Boolean",
    language: `String discord|${LANGUAGES}`,
  },
  help: {},
  forget: {},
  end: { player: "required User", opponent: "User" },
  games: {},
  moderate: { player: "required User" },
  setup: {
    channel: "Channel",
    threads: "Boolean",
    recap: "Boolean",
    timezone: "autocompleted String",
    language: `String ${LANGUAGES}`,
    theme: "String emoji|picture|text|words",
    home: "Boolean",
    role: "Role",
  },
};

const game = "k3x09zq1m";
const solo = (level: string, rules: string, firing: string) => ({
  request: { mode: "solo", level, rules, firing },
});
const hunt = (difficulty: string) => ({ request: { mode: "hunt", difficulty } });

/** Each action's ids, with what they mean. Between them they use every word that an id can hold. */
const IDS: Record<Control, Record<string, object>> = {
  clear: { "bs:clear:timezone": { setting: "timezone" } },
  accept: { "bs:accept:k3x09zq1m": { game } },
  decline: { "bs:decline:k3x09zq1m": { game } },
  cancel: { "bs:cancel:k3x09zq1m": { game } },
  fleet: { "bs:fleet:k3x09zq1m": { game } },
  turn: { "bs:turn:k3x09zq1m": { game } },
  open: { "bs:open:k3x09zq1m": { game } },
  play: { "bs:play:k3x09zq1m": { tournament: game } },
  playOn: { "bs:playOn:k3x09zq1m": { game } },
  challengeBack: { "bs:challengeBack:k3x09zq1m": { game } },
  look: { "bs:look:k3x09zq1m": { game } },
  show: { "bs:show": {} },
  shuffle: { "bs:shuffle:k3x09zq1m:12": { game, layout: 12 } },
  ready: { "bs:ready:k3x09zq1m:0": { game, layout: 0 } },
  edit: { "bs:edit:k3x09zq1m": { game } },
  ship: { "bs:ship:k3x09zq1m": { game } },
  nudge: {
    "bs:nudge:k3x09zq1m:7:0:left": { game, layout: 7, ship: 0, nudge: "left" },
    "bs:nudge:k3x09zq1m:7:1:up": { game, layout: 7, ship: 1, nudge: "up" },
    "bs:nudge:k3x09zq1m:7:2:down": { game, layout: 7, ship: 2, nudge: "down" },
    "bs:nudge:k3x09zq1m:7:3:right": { game, layout: 7, ship: 3, nudge: "right" },
    "bs:nudge:k3x09zq1m:7:9:turn": { game, layout: 7, ship: 9, nudge: "turn" },
  },
  move: {
    "bs:move:k3x09zq1m:7:2:column": { game, layout: 7, ship: 2, axis: "column" },
    "bs:move:k3x09zq1m:7:9:row": { game, layout: 7, ship: 9, axis: "row" },
  },
  aim: { "bs:aim:k3x09zq1m:31:9": { game, turn: 31, column: 9 } },
  fire: { "bs:fire:k3x09zq1m:198:99": { game, turn: 198, cell: 99 } },
  choose: { "bs:choose:k3x09zq1m:8:99": { game, turn: 8, cell: 99 } },
  unchoose: { "bs:unchoose:k3x09zq1m:8:0": { game, turn: 8, cell: 0 } },
  salvo: { "bs:salvo:k3x09zq1m:8": { game, turn: 8 } },
  cancelShot: { "bs:cancelShot:k3x09zq1m:8": { game, turn: 8 } },
  more: { "bs:more:k3x09zq1m": { game } },
  back: { "bs:back:k3x09zq1m": { game } },
  theme: { "bs:theme:k3x09zq1m": { game } },
  lastFleet: { "bs:lastFleet:k3x09zq1m:2": { game, layout: 2 } },
  help: Object.fromEntries(
    ["start", "rules", "modes", "legend"].map((page) => [`bs:help:${page}`, { page }]),
  ),
  resign: { "bs:resign:k3x09zq1m": { game } },
  surrender: { "bs:surrender:k3x09zq1m": { game } },
  claim: { "bs:claim:k3x09zq1m": { game } },
  playing: { "bs:playing": {} },
  finished: { "bs:finished": {} },
  logbook: { "bs:logbook:6": { page: 6 } },
  shareReplay: { "bs:shareReplay:k3x09zq1m": { game } },
  rematch: { "bs:rematch:k3x09zq1m": { game } },
  review: { "bs:review:k3x09zq1m": { game } },
  reviewStep: { "bs:reviewStep:k3x09zq1m:1:104": { game, side: 1, step: 104 } },
  reviewJump: { "bs:reviewJump:k3x09zq1m:0": { game, side: 0 } },
  start: {
    "bs:start:solo.easy.classic.extra-shot": solo("easy", "classic", "extra-shot"),
    "bs:start:solo.normal.quick.single": solo("normal", "quick", "single"),
    "bs:start:solo.hard.classic.salvo": solo("hard", "classic", "salvo"),
    "bs:start:hunt.easy": hunt("easy"),
    "bs:start:hunt.normal": hunt("normal"),
    "bs:start:daily": { request: { mode: "daily" } },
    "bs:start:daily.go": { request: { mode: "daily", hasReadRules: true } },
    "bs:start:puzzle.7": { request: { mode: "puzzle", size: 7 } },
  },
  replace: {
    "bs:replace:k3x09zq1m:solo.hard.armada.single": { game, ...solo("hard", "armada", "single") },
    "bs:replace:k3x09zq1m:solo.admiral.seabattle.extra-shot": {
      game,
      ...solo("admiral", "seabattle", "extra-shot"),
    },
    "bs:replace:k3x09zq1m:hunt.hard": { game, ...hunt("hard") },
    "bs:replace:k3x09zq1m:hunt.expert": { game, ...hunt("expert") },
  },
  hint: { "bs:hint:k3x09zq1m:3": { game, turn: 3 } },
  lesson: { "bs:lesson:k3x09zq1m": { game } },
  practice: { "bs:practice:k3x09zq1m": { game } },
  shareDaily: { "bs:shareDaily:k3x09zq1m": { game } },
  shareStats: { "bs:shareStats:1209167511552000001:Ada": { player: "1209167511552000001", name: "Ada" } },
  tab: { "bs:tab:duels": { tab: "duels" }, "bs:tab:daily": { tab: "daily" } },
  page: {
    "bs:page:duels:0:back": { tab: "duels", page: 0, way: "back" },
    "bs:page:daily:14:on": { tab: "daily", page: 14, way: "on" },
  },
  enter: { "bs:enter:k3x09zq1m": { tournament: game } },
  nextGame: { "bs:nextGame:k3x09zq1m": { tournament: game } },
  myGame: { "bs:myGame:k3x09zq1m": { tournament: game } },
  watch: { "bs:watch:k3x09zq1m": { tournament: game } },
  watchGame: { "bs:watchGame:k3x09zq1m:k3x09zq1m": { tournament: game, game } },
  retire: { "bs:retire:k3x09zq1m": { tournament: game } },
  begin: { "bs:begin:k3x09zq1m": { tournament: game } },
  callOff: { "bs:callOff:k3x09zq1m": { tournament: game } },
  confirmCallOff: { "bs:confirmCallOff:k3x09zq1m": { tournament: game } },
  keepTournament: { "bs:keepTournament": {} },
  partyJoin: { "bs:partyJoin:k3x09zq1m": { game } },
  partyLeave: { "bs:partyLeave:k3x09zq1m": { game } },
  partyComputer: { "bs:partyComputer:k3x09zq1m": { game } },
  partyStart: { "bs:partyStart:k3x09zq1m": { game } },
  forget: { "bs:forget": {} },
  keep: { "bs:keep": {} },
};

function signature(option: APIApplicationCommandBasicOption) {
  return [
    option.required && "required",
    "autocomplete" in option && option.autocomplete && "autocompleted",
    ApplicationCommandOptionType[option.type],
    "choices" in option && option.choices?.map(({ value }) => value).join("|"),
  ]
    .filter(Boolean)
    .join(" ");
}

test("the command keeps its subcommands, options and choices, and the places where it works", () => {
  const [command, inAppsMenu] = commandDefinitions();
  const subcommands = (command.options as APIApplicationCommandSubcommandOption[]).map(
    ({ name, options = [] }) => [
      name,
      Object.fromEntries(options.map((option) => [option.name, signature(option)])),
    ],
  );

  expect(Object.fromEntries(subcommands)).toEqual(SUBCOMMANDS);
  expect(command).toMatchObject({ name: "battleship", integration_types: [0, 1], contexts: [0, 1, 2] });
  expect(inAppsMenu).toMatchObject({ type: 2, name: "Challenge to Battleship", integration_types: [0, 1] });
});

test.for(Object.entries(IDS))("a posted %s id keeps its meaning", ([action, ids]) => {
  for (const [id, args] of Object.entries(ids)) expect(parseId(id)).toEqual({ action, args });
});
