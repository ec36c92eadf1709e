import { HUNT_RULES, RULESET_IDS } from "../../../game/board/rules.ts";
import type { Section, StatsView, Tally } from "../../../game/views/standings.ts";
import { DIFFICULTIES, LEVELS, type Style } from "../../../game/terms.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { playerName } from "../../names.ts";
import { type Part, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { dotted, share, small, totalsLine, withIcon } from "../common/phrases.ts";

const ICONS: Readonly<Record<Section, string>> = {
  duel: "🚢",
  party: "🎉",
  solo: "🤖",
  hunt: "🚀",
  puzzle: "🧩",
  practice: "🎓",
  daily: "📅",
};

function form(style: Style, results: readonly boolean[]): string {
  const [win, loss] = hasEmoji(style)
    ? ["✅", "❌"]
    : [say(style, "stats.form-win"), say(style, "stats.form-loss")];
  return results.map((won) => (won ? win : loss)).join(hasEmoji(style) ? "" : " ");
}

function streaks(style: Style, tally: Tally): string {
  return say(style, "stats.streaks", { streak: tally.streak, best: tally.bestStreak });
}

function fewestShots(style: Style, tally: Tally | undefined): string | undefined {
  const bests = RULESET_IDS.flatMap((id) =>
    tally?.fewest[id] === undefined
      ? []
      : say(style, "stats.fewest-on", { shots: tally.fewest[id], rules: id }),
  );
  return bests.length > 0 ? say(style, "stats.fewest", { bests: list(style, bests) }) : undefined;
}

function bestHunt(
  style: Style,
  key: "stats.best-hunt" | "stats.best-daily",
  tally: Tally | undefined,
): string | undefined {
  const missiles = tally?.fewest[HUNT_RULES.id];
  return missiles === undefined ? undefined : say(style, key, { count: missiles });
}

function record(style: Style, grade: string, tally: Tally | undefined, extra?: string): string | undefined {
  return (
    tally &&
    dotted(say(style, "stats.grade", { grade, won: tally.won, lost: tally.played - tally.won }), extra)
  );
}

function details(
  style: Style,
  { tallies, dailyStreak }: StatsView,
  section: Section,
  tally: Tally,
): (string | undefined)[] {
  const daysInRow = say(style, "stats.daily-streaks", {
    streak: dailyStreak.current,
    best: dailyStreak.best,
  });
  if (section === "puzzle") return [daysInRow];
  if (section === "daily")
    return [tallies.puzzle ? undefined : daysInRow, bestHunt(style, "stats.best-daily", tally)];
  if (section === "hunt") {
    const grades = DIFFICULTIES.map((difficulty) => {
      const graded = tallies[`hunt:${difficulty}`];
      return record(style, difficulty, graded, bestHunt(style, "stats.best-hunt", graded));
    });
    return [streaks(style, tally), ...grades];
  }
  const levels =
    section === "solo" ? LEVELS.map((level) => record(style, level, tallies[`solo:${level}`])) : [];
  return [streaks(style, tally), fewestShots(style, tally), ...levels];
}

function headToHead(style: Style, { player, viewer, rivalry }: StatsView): string | undefined {
  const names = { viewer: playerName(viewer), name: playerName(player) };
  return (
    rivalry && say(style, "stats.rivalry", { ...names, won: rivalry.won, lost: rivalry.played - rivalry.won })
  );
}

function title(style: Style, section: Section): string {
  return withIcon(style, ICONS[section], say(style, "stats.section", { section }));
}

export function sectionInBrief(style: Style, section: Section, { played, won }: Tally): string {
  return dotted(title(style, section), say(style, "stats.brief", { won, lost: played - won }));
}

export function sectionInFull(
  style: Style,
  view: StatsView,
  section: Section,
  tally: Tally,
): Part | undefined {
  const { played, won, shots, hits } = tally;
  return text(
    title(style, section),
    totalsLine(style, tally),
    tally.form.length > 1 && form(style, tally.form),
    small(say(style, "stats.rates", { wins: share(won, played), accuracy: share(hits, shots) })),
    ...details(style, view, section, tally).map(small),
    section === "duel" && headToHead(style, view),
  );
}
