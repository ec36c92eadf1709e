import { bold } from "@discordjs/builders";
import { type Chart, sankLastOfKind, type Shot } from "../../../game/board/chart.ts";
import { cellName } from "../../../game/board/grid.ts";
import { countKinds } from "../../../game/board/rules.ts";
import { otherSide, type Side } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import type { BattleView, Volley } from "../../../game/views/match.ts";
import type { Accent } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { heightOf } from "../common/fit.ts";
import { dotted, small, withIcon } from "../common/phrases.ts";

export const SHOT_ICONS = { miss: "💦", hit: "💥", sunk: "💀" } as const;

/** A longer run of hits is told by its number. */
const MAX_CELLS = 5;
const SPLASHES = 3;

/** All that one side did in its last turn. */
export interface TurnNews {
  /** The best of its shots. */
  readonly result: Shot["result"];
  readonly headline: string;
  /** The headline in fewer words, for a panel that is short of room. */
  readonly brief?: string;
  readonly detail?: string;
  /** What the headline leaves out, and a player must not miss. */
  readonly note?: string;
  /** What to tell when there is room for one line, if not the headline. */
  readonly gist?: string | undefined;
}

/** Varies from shot to shot, but not when the same shot is drawn again. */
export function splash(chart: Chart, side: Side = 0): number {
  return (chart.shots.length + side) % SPLASHES;
}

export function lastOfKind(style: Style, chart: Chart, shot: Shot): string | undefined {
  return shot.result === "sunk" && sankLastOfKind(chart, shot)
    ? say(style, "news.last-of-kind", { ship: shot.ship.name })
    : undefined;
}

function cellsOf(style: Style, shots: readonly Shot[]): { cells: string; count: number } {
  return {
    cells: list(
      style,
      shots.map(({ cell }) => cellName(cell)),
    ),
    count: shots.length,
  };
}

/** A turn as `reader` should read it. A spectator has no side. */
export function reportOf(
  style: Style,
  battle: BattleView,
  volley: Volley,
  reader: Side | undefined,
): TurnNews {
  const { side, shots, random = [] } = volley;
  const newest = shots.at(-1)!;
  const { result } = newest;
  const [shooter, cell] = [
    commanderAs("shooter", battle.commanders[side], reader === side),
    cellName(newest.cell),
  ];
  const report = shotsReport(style, battle, volley, reader);
  if (random.length > 0) {
    const late = say(style, "news.late", { ...shooter, cells: list(style, random.map(cellName)) });
    if (shots.length > 1 || result === "sunk") return { ...report, note: late, gist: late };
    return { result, headline: say(style, "news.random", { ...shooter, result, cell }), gist: late };
  }
  // A run of extra shots is told as one, and its player has just fired the newest.
  if (battle.firing !== "extra-shot" || isNamedInHeadline(newest, shots)) return report;
  const earlier =
    result === "sunk" ? report : shotsReport(style, battle, { side, shots: shots.slice(0, -1) }, reader);
  const note = say(style, "news.newest", { result, cell });
  return { ...earlier, note, gist: result === "miss" ? undefined : note };
}

function isNamedInHeadline(shot: Shot, shots: readonly Shot[]): boolean {
  const count = (result: Shot["result"]): number => shots.filter((each) => each.result === result).length;
  if (shot.result === "sunk") return count("sunk") === 1;
  return shots.length === 1 || (shot.result === "hit" && count("sunk") === 0 && count("hit") <= MAX_CELLS);
}

function shotsReport(
  style: Style,
  battle: BattleView,
  { side, shots }: Volley,
  reader: Side | undefined,
): TurnNews {
  const chart = battle.charts[side];
  const shooter = commanderAs("shooter", battle.commanders[side], reader === side);
  const [misses, hits] = [
    shots.filter(({ result }) => result === "miss"),
    shots.filter(({ result }) => result === "hit"),
  ];
  const sinkings = shots.filter((shot) => shot.result === "sunk");
  if (misses.length === shots.length) {
    const values = { variant: splash(chart, side), ...shooter, ...cellsOf(style, misses) };
    return { result: "miss", headline: say(style, "news.miss", values) };
  }
  const missed = misses.length > 0 && say(style, "news.also-missed", cellsOf(style, misses));

  if (sinkings[0]) {
    const [first] = sinkings;
    const sides = {
      ...shooter,
      ...commanderAs("owner", battle.commanders[otherSide(side)], reader === otherSide(side)),
    };
    const count = sinkings.length;
    const ships = countKinds(sinkings.map(({ ship }) => ship)).map(({ kind, count: number }) =>
      say(style, "news.wreck", { ship: kind.name, count: number }),
    );
    const alsoHit =
      hits.length > MAX_CELLS
        ? say(style, "news.also-many-hits", { count: hits.length })
        : say(style, "news.also-hit", cellsOf(style, hits));
    return {
      result: "sunk",
      headline:
        count === 1
          ? say(style, "news.sunk", { ship: first.ship.name, cell: cellName(first.cell), ...sides })
          : say(style, "news.sunk-several", { ...sides, count, ships: list(style, ships) }),
      ...(count > 1 && { brief: say(style, "news.sunk-count", { ...shooter, count }) }),
      detail: dotted(
        battle.rules.oneHitSinks && say(style, "news.points", { count }),
        ...sinkings.map((shot) => lastOfKind(style, chart, shot)),
        hits.length > 0 && alsoHit,
        missed,
      ),
    };
  }
  const { cells, count } = cellsOf(style, hits);
  const headline = say(style, count > MAX_CELLS ? "news.hit-count" : "news.hit", {
    cells,
    count,
    ...shooter,
  });
  return { result: "hit", headline, detail: dotted(missed) };
}

export interface News {
  readonly accent: Accent;
  /** Oldest first. */
  readonly reports: readonly TurnNews[];
  /** What stands in for them before the first shot. */
  readonly opening?: readonly (string | undefined)[];
}

const GRAVITY = ["miss", "hit", "sunk"] as const;

/** Each side's last turn. */
export function battleNews(style: Style, battle: BattleView, reader: Side | undefined): News {
  const reports = battle.latest.map((volley) => reportOf(style, battle, volley, reader));
  if (reports.length === 0) {
    const shooter = commanderAs("shooter", battle.commanders[battle.turn], battle.turn === reader);
    const begin = withIcon(style, "🚨", bold(say(style, "news.begin")));
    return { accent: "calm", reports, opening: [begin, say(style, "news.fires-first", shooter)] };
  }
  // The computer answers at once, as does a player who has fired ahead, so both turns are new.
  const fresh = battle.pace === undefined || battle.pace === "slow" ? reports : reports.slice(-1);
  return { accent: GRAVITY.findLast((result) => fresh.some((report) => report.result === result))!, reports };
}

/** The news in its fullest form that fits `room` px: details go first, then size, and ships' names last. */
export function newsLines(
  style: Style,
  { reports, opening = [] }: News,
  room = Infinity,
): (string | undefined)[] {
  const told = ({ result, headline }: TurnNews, words = headline): string =>
    withIcon(style, SHOT_ICONS[result], result === "miss" ? words : bold(words));
  const forms = [
    (report: TurnNews) => [told(report), small(report.detail), small(report.note)],
    (report: TurnNews) => [small(told(report)), small(report.detail), small(report.note)],
    (report: TurnNews) => [told(report), small(report.note)],
    (report: TurnNews) => [small(told(report)), small(report.note)],
    (report: TurnNews) => [small(told(report, report.brief)), small(report.note)],
    (report: TurnNews) => [small(told(report, report.gist ?? report.brief))],
  ];
  let lines: (string | undefined)[] = [];
  for (const form of forms) {
    lines = [...opening, ...reports.flatMap(form)];
    if (room === Infinity || heightOf(lines) <= room) break;
  }
  return lines;
}
