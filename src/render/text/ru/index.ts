import type { Language } from "../language.ts";
import { board } from "./board.ts";
import { cards } from "./cards.ts";
import { commands } from "./commands.ts";
import { common } from "./common.ts";
import { daily } from "./daily.ts";
import { endings } from "./endings.ts";
import { firing } from "./firing.ts";
import { help } from "./help.ts";
import { home } from "./home.ts";
import { hunt } from "./hunt.ts";
import { leaderboard } from "./leaderboard.ts";
import { logbook } from "./logbook.ts";
import { moderation } from "./moderation.ts";
import { night, times } from "./night.ts";
import { notices } from "./notices.ts";
import { party } from "./party.ts";
import { placing } from "./placing.ts";
import { posts } from "./posts.ts";
import { prompts } from "./prompts.ts";
import { puzzle } from "./puzzle.ts";
import { refusals } from "./refusals.ts";
import { review } from "./review.ts";
import { role } from "./role.ts";
import { seasons } from "./seasons.ts";
import { server } from "./server.ts";
import { stats } from "./stats.ts";
import { tournament } from "./tournament.ts";
import { typing, vocabulary } from "./typing.ts";
import { words } from "./words.ts";

const messages: Language["messages"] = {
  ...board,
  ...cards,
  ...commands,
  ...common,
  ...daily,
  ...endings,
  ...firing,
  ...help,
  ...home,
  ...hunt,
  ...leaderboard,
  ...logbook,
  ...moderation,
  ...night,
  ...notices,
  ...party,
  ...placing,
  ...posts,
  ...prompts,
  ...puzzle,
  ...refusals,
  ...review,
  ...role,
  ...seasons,
  ...server,
  ...stats,
  ...tournament,
  ...typing,
  ...words,
};

export const russian: Language = {
  name: "Русский",
  locales: ["ru"],
  messages,
  times,
  vocabulary,
};
