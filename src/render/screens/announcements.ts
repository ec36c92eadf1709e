import { type Chart, sankLastOfKind, type Shot } from "../../game/chart.ts";
import { cellName } from "../../game/grid.ts";
import { otherSide, type Side } from "../../game/sides.ts";
import type { Style } from "../../game/terms.ts";
import type { BattleView, Volley } from "../../game/views.ts";
import type { Accent } from "../parts.ts";
import { say } from "../text/say.ts";
import { commanderAs } from "../text/subjects.ts";
import { dotted, small, withIcon } from "./phrases.ts";

export interface Announcement {
  readonly accent: Accent;
  readonly headline: string;
  readonly details: readonly (string | undefined)[];
}

export const SHOT_ICONS = { miss: "💦", hit: "💥", sunk: "💀" } as const;

const SPLASHES = 3;

/** Varies from shot to shot, but not when the same shot is drawn again. */
export function splash(chart: Chart): number {
  return chart.shots.length % SPLASHES;
}

export function lastOfKind(style: Style, chart: Chart, shot: Shot): string | undefined {
  return shot.result === "sunk" && sankLastOfKind(chart, shot)
    ? say(style, "news.last-of-kind", { ship: shot.ship.name })
    : undefined;
}

/** "You sank Ben's BATTLESHIP!", as `viewer` should read it. A spectator has no side. */
export function shotSentence(
  style: Style,
  battle: BattleView,
  side: Side,
  shot: Shot,
  viewer: Side | undefined,
): string {
  if (shot.result === "sunk") {
    const target = otherSide(side);
    return say(style, "news.sunk", {
      ...commanderAs("shooter", battle.commanders[side], viewer === side),
      ...commanderAs("owner", battle.commanders[target], viewer === target),
      ship: shot.ship.name,
    });
  }
  const values = { ...commanderAs("shooter", battle.commanders[side]), cell: cellName(shot.cell) };
  return shot.result === "hit"
    ? say(style, "news.hit", values)
    : say(style, "news.miss", { ...values, variant: splash(battle.charts[side]) });
}

/** "D4 hit" */
export function shotInBrief(style: Style, { cell, result }: Shot): string {
  return say(style, "news.brief", { cell: cellName(cell), result });
}

/** A turn that the viewer did not watch: each sinking, else its best shot, and then where the shots fell. */
function volleyLines(
  style: Style,
  battle: BattleView,
  { side, shots }: Volley,
  viewer: Side,
): (string | undefined)[] {
  const sinkings = shots.filter(({ result }) => result === "sunk");
  const best = shots.filter(({ result }) => result === "hit").slice(-1);
  const told = [sinkings, best, shots].find((some) => some.length > 0) ?? [];
  return [
    ...told.flatMap((shot) => [
      withIcon(style, SHOT_ICONS[shot.result], shotSentence(style, battle, side, shot, viewer)),
      lastOfKind(style, battle.charts[side], shot),
    ]),
    small(
      (shots.length > 1 || sinkings.length > 0) && dotted(...shots.map((shot) => shotInBrief(style, shot))),
    ),
  ];
}

/** The last shot. Against the computer that is the player's own, followed by the computer's answer. */
export function announceShots(style: Style, battle: BattleView, viewer: Side | undefined): Announcement {
  const last = battle.latest.at(-1);
  const answer = last && battle.commanders[last.side].kind === "computer" ? last : undefined;
  const answerLines = answer ? volleyLines(style, battle, answer, otherSide(answer.side)) : [];
  const lead = answer ? battle.latest.at(-2) : last;
  const shot = lead?.shots.at(-1);
  if (!lead || !shot) {
    const opener = commanderAs("shooter", battle.commanders[answer?.side ?? battle.turn]);
    const headline = withIcon(style, "🚨", say(style, "news.begin"));
    return { accent: "calm", headline, details: [say(style, "news.fires-first", opener), ...answerLines] };
  }

  const detail = dotted(
    shot.result === "sunk" && say(style, "news.final-blow", { cell: cellName(shot.cell) }),
    shot.result === "sunk" && battle.rules.oneHitSinks && say(style, "news.point"),
    lastOfKind(style, battle.charts[lead.side], shot),
  );
  const headline = withIcon(
    style,
    SHOT_ICONS[shot.result],
    shotSentence(style, battle, lead.side, shot, viewer),
  );
  return { accent: shot.result, headline, details: [detail, ...answerLines] };
}

/** Only a ruleset that scores points has one. */
export function scoreLine(style: Style, { rules, commanders, charts }: BattleView): string | undefined {
  if (!rules.oneHitSinks) return undefined;
  return say(style, "news.score", {
    ...commanderAs("first", commanders[0]),
    ...commanderAs("second", commanders[1]),
    firstScore: charts[0].sunk.length,
    secondScore: charts[1].sunk.length,
  });
}

export function termsLine(style: Style, { rules, firing, clock, commanders }: BattleView): string {
  return dotted(
    say(style, "rules.title", { rules: rules.id, size: rules.size }),
    firing === "extra-shot" && say(style, "terms.extra-shot"),
    clock && say(style, "terms.pace", { pace: clock.pace }),
    commanders[1].kind === "computer" && say(style, "terms.level", { level: commanders[1].level }),
  );
}
