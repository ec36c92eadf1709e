import { HUNT_RULES, RULESET_IDS } from "../../game/rules.ts";
import type { StatsView, Tally } from "../../game/standings.ts";
import { DEFAULT_SOLO, DIFFICULTIES, LEVELS, type Style } from "../../game/terms.ts";
import { hasEmoji } from "../grids/symbols.ts";
import { formatId } from "../ids.ts";
import { playerName } from "../names.ts";
import {
  button,
  divider,
  type Nothing,
  type Part,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../parts.ts";
import { list, say } from "../text/say.ts";
import { dotted, heading, share, small, totalsLine, withIcon } from "./phrases.ts";
import { overall, statsCardPicture } from "./shared-cards.ts";
import { ratingLine, tierNote } from "./standing-lines.ts";
import { withPicture } from "./waters.ts";

function form(style: Style, results: readonly boolean[]): string {
  const [win, loss] = hasEmoji(style)
    ? ["✅", "❌"]
    : [say(style, "stats.form-win"), say(style, "stats.form-loss")];
  return results.map((won) => (won ? win : loss)).join(hasEmoji(style) ? "" : " ");
}

function section(
  style: Style,
  icon: string,
  name: "duel" | "solo" | "hunt" | "daily",
  tally: Tally | undefined,
  more: (string | Nothing)[],
): (Part | undefined)[] {
  if (!tally) return [];
  const { played, won, shots, hits } = tally;
  return [
    divider(),
    text(
      withIcon(style, icon, say(style, "stats.section", { section: name })),
      totalsLine(style, tally),
      form(style, tally.form),
      small(say(style, "stats.rates", { wins: share(won, played), accuracy: share(hits, shots) })),
      ...more.map(small),
    ),
  ];
}

function streaks(style: Style, tally: Tally | undefined): string | undefined {
  return tally && say(style, "stats.streaks", { streak: tally.streak, best: tally.bestStreak });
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

function card(
  style: Style,
  { player, viewer, tallies, standing, rivalry, dailyStreak }: StatsView,
): (Part | undefined)[] {
  const { duel, solo, hunt, daily } = tallies;
  const name = playerName(player);
  return [
    text(
      heading(style, "⚓", say(style, "stats.title", { name })),
      standing && ratingLine(style, standing),
      standing && tierNote(style, standing),
      rivalry &&
        say(style, "stats.rivalry", {
          viewer: playerName(viewer),
          name,
          won: rivalry.won,
          lost: rivalry.played - rivalry.won,
        }),
    ),
    ...section(style, "🚢", "duel", duel, [streaks(style, duel), fewestShots(style, duel)]),
    ...section(style, "🤖", "solo", solo, [
      streaks(style, solo),
      fewestShots(style, solo),
      ...LEVELS.map((level) => record(style, level, tallies[`solo:${level}`])),
    ]),
    ...section(style, "🚀", "hunt", hunt, [
      streaks(style, hunt),
      ...DIFFICULTIES.map((difficulty) =>
        record(
          style,
          difficulty,
          tallies[`hunt:${difficulty}`],
          bestHunt(style, "stats.best-hunt", tallies[`hunt:${difficulty}`]),
        ),
      ),
    ]),
    ...section(style, "📅", "daily", daily, [
      say(style, "stats.daily-streaks", { streak: dailyStreak.current, best: dailyStreak.best }),
      bestHunt(style, "stats.best-daily", daily),
    ]),
  ];
}

function newcomer(style: Style, { player, viewer }: StatsView): PrivateScreen {
  const isOwn = player.id === viewer.id;
  return privateScreen("calm", [
    text(
      heading(style, "⚓", say(style, "stats.none", { name: playerName(player) })),
      isOwn ? say(style, "stats.none-own") : say(style, "stats.none-other"),
    ),
    isOwn &&
      row(button(say(style, "button.play-computer"), formatId("start", { request: DEFAULT_SOLO }), "go")),
  ]);
}

export function hasRecord({ tallies }: StatsView): boolean {
  return Object.keys(tallies).length > 0;
}

export function statsCard(style: Style, view: StatsView): PrivateScreen {
  if (!hasRecord(view)) return newcomer(style, view);
  return privateScreen("calm", [
    ...card(style, view),
    row(
      button(
        say(style, "button.share"),
        formatId("shareStats", { player: view.player.id, name: view.player.name }),
        "main",
      ),
    ),
  ]);
}

export function sharedStatsCard(style: Style, view: StatsView): PublicScreen {
  const title = heading(style, "⚓", say(style, "stats.title", { name: playerName(view.player) }));
  return withPicture(hasEmoji(style) && statsCardPicture(style, view), (gallery) =>
    publicScreen("calm", [
      ...(gallery ? [text(title, totalsLine(style, overall(view))), gallery] : card(style, view)),
      text(small(say(style, "stats.shared-by", { name: playerName(view.viewer) }))),
    ]),
  );
}
