import { HUNT_RULES, RULESET_IDS } from "../game/rules.ts";
import type { StatsView, Tally } from "../game/standings.ts";
import { DEFAULT_SOLO, DIFFICULTIES, LEVELS, SETTLED_AFTER, type Theme } from "../game/terms.ts";
import { formatId } from "./ids.ts";
import { capitalised, playerName } from "./names.ts";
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
} from "./parts.ts";
import { counted, dotted, heading, percent, small, totalsLine, withIcon } from "./phrases.ts";

function form(theme: Theme, results: readonly boolean[]): string {
  const [win, loss] = theme === "emoji" ? ["✅", "❌"] : ["W", "L"];
  return results.map((won) => (won ? win : loss)).join(theme === "emoji" ? "" : " ");
}

function section(
  theme: Theme,
  icon: string,
  title: string,
  tally: Tally | undefined,
  more: (string | Nothing)[],
): (Part | undefined)[] {
  if (!tally) return [];
  const { played, won, shots, hits } = tally;
  return [
    divider(),
    text(
      withIcon(theme, icon, `**${title}**`),
      totalsLine(tally),
      form(theme, tally.form),
      small(dotted(`${percent(won, played)} win rate`, `${percent(hits, shots)} accuracy`)),
      ...more.map(small),
    ),
  ];
}

function streaks(tally: Tally | undefined): string | undefined {
  return tally && dotted(`Streak ${tally.streak}`, `best streak ${tally.bestStreak}`);
}

function fewestShots(tally: Tally | undefined): string | undefined {
  const bests = RULESET_IDS.flatMap((id) =>
    tally?.fewest[id] === undefined ? [] : `${tally.fewest[id]} on ${id}`,
  );
  return bests.length > 0 ? `Fewest shots to win: ${bests.join(", ")}` : undefined;
}

function bestHunt(tally: Tally | undefined): string | undefined {
  const missiles = tally?.fewest[HUNT_RULES.id];
  return missiles === undefined ? undefined : `best ${counted(missiles, "missile")}`;
}

function record(name: string, tally: Tally | undefined, extra?: string): string | undefined {
  return (
    tally && `${capitalised(name)}: ${dotted(`${tally.won} won`, `${tally.played - tally.won} lost`, extra)}`
  );
}

function card({
  theme,
  player,
  viewer,
  tallies,
  standing,
  rivalry,
  dailyStreak,
}: StatsView): (Part | undefined)[] {
  const { duel, solo, hunt, daily } = tallies;
  const name = playerName(player);
  return [
    text(
      heading(theme, "⚓", `${name}'s record`),
      standing &&
        withIcon(theme, "🏅", dotted(`Rating **${standing.rating}**`, `**#${standing.rank}** here`)),
      small(standing?.provisional && `Provisional until ${SETTLED_AFTER} duels in this server`),
      rivalry &&
        `Head to head: ${playerName(viewer)} **${rivalry.won} – ${rivalry.played - rivalry.won}** ${name}`,
    ),
    ...section(theme, "🚢", "Duels", duel, [streaks(duel), fewestShots(duel)]),
    ...section(theme, "🤖", "Solo", solo, [
      streaks(solo),
      fewestShots(solo),
      ...LEVELS.map((level) => record(level, tallies[`solo:${level}`])),
    ]),
    ...section(theme, "🚀", "Hunts", hunt, [
      streaks(hunt),
      ...DIFFICULTIES.map((difficulty) =>
        record(difficulty, tallies[`hunt:${difficulty}`], bestHunt(tallies[`hunt:${difficulty}`])),
      ),
    ]),
    ...section(theme, "📅", "Daily", daily, [
      dotted(`Streak ${counted(dailyStreak.current, "day")}`, `best streak ${dailyStreak.best}`),
      capitalised(bestHunt(daily) ?? ""),
    ]),
  ];
}

function newcomer({ theme, player, viewer }: StatsView): PrivateScreen {
  const isOwn = player.id === viewer.id;
  return privateScreen("calm", [
    text(
      heading(theme, "⚓", `${playerName(player)} has no games yet`),
      isOwn
        ? "Your record starts with your first game. Play the computer now, or `/battleship challenge` a friend."
        : "Give them their first with `/battleship challenge`.",
    ),
    isOwn && row(button("Play the computer", formatId("start", { order: DEFAULT_SOLO }), "go")),
  ]);
}

export function hasRecord({ tallies }: StatsView): boolean {
  return Object.keys(tallies).length > 0;
}

export function statsCard(view: StatsView): PrivateScreen {
  if (!hasRecord(view)) return newcomer(view);
  return privateScreen("calm", [
    ...card(view),
    row(button("Share", formatId("shareStats", { player: view.player.id, name: view.player.name }), "main")),
  ]);
}

export function sharedStatsCard(view: StatsView): PublicScreen {
  return publicScreen("calm", [...card(view), text(small(`Shared by ${playerName(view.viewer)}`))]);
}
