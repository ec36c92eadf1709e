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

/** French sets a space before ! ? : ; and inside « », at which a line must not break. `::` is ICU's own. */
const PUNCTUATION_SPACE = / (?=[!?;»]|:(?!:))|(?<=«) /g;

export const french: Language = {
  name: "Français",
  locales: ["fr"],
  messages: Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, text.replace(PUNCTUATION_SPACE, "\u00a0")]),
  ) as Language["messages"],
  times,
  vocabulary,
};
