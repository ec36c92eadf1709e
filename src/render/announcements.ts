import { type Chart, sankLastOfKind, type Shot } from "../game/chart.ts";
import { cellName } from "../game/grid.ts";
import { otherSeat, type Seat } from "../game/seats.ts";
import type { Theme } from "../game/terms.ts";
import type { BattleView, Volley } from "../game/views.ts";
import { leadingName, nameOf } from "./names.ts";
import type { Accent } from "./parts.ts";
import { dotted, small, withIcon } from "./phrases.ts";

export interface Announcement {
  readonly accent: Accent;
  readonly headline: string;
  readonly details: readonly (string | undefined)[];
}

export const SHOT_ICONS = { miss: "💦", hit: "💥", sunk: "💀" } as const;

const SPLASHES = ["Splash!", "Wide!", "Splosh!"];

/** Varies from shot to shot, but not when the same shot is drawn again. */
export function splash(chart: Chart): string {
  return SPLASHES[chart.shots.length % SPLASHES.length] ?? "";
}

export function lastOfKind(chart: Chart, shot: Shot): string | undefined {
  return shot.result === "sunk" && sankLastOfKind(chart, shot)
    ? `That was the last ${shot.ship.name}!`
    : undefined;
}

/** "You sank Ben's BATTLESHIP!", as `viewer` should read it. A spectator has no seat. */
export function shotSentence(battle: BattleView, seat: Seat, shot: Shot, viewer: Seat | undefined): string {
  const name = leadingName(battle.commanders[seat]);
  const cell = cellName(shot.cell);
  if (shot.result === "sunk") {
    const target = otherSeat(seat);
    const whose = viewer === target ? "your" : `${nameOf(battle.commanders[target])}'s`;
    return `${viewer === seat ? "You" : name} sank ${whose} ${shot.ship.name.toUpperCase()}!`;
  }
  return shot.result === "hit"
    ? `HIT! ${name} strikes at ${cell}`
    : `${splash(battle.charts[seat])} ${name} misses at ${cell}`;
}

/** "D4 hit" */
export function shotInBrief({ cell, result }: Shot): string {
  return `${cellName(cell)}\u00a0${result}`;
}

/** A turn that the viewer did not watch: each sinking, else its best shot, and then where the shots fell. */
function volleyLines(
  battle: BattleView,
  { seat, shots }: Volley,
  viewer: Seat,
  theme: Theme,
): (string | undefined)[] {
  const sinkings = shots.filter(({ result }) => result === "sunk");
  const best = shots.filter(({ result }) => result === "hit").slice(-1);
  const told = [sinkings, best, shots].find((some) => some.length > 0) ?? [];
  return [
    ...told.flatMap((shot) => [
      withIcon(theme, SHOT_ICONS[shot.result], shotSentence(battle, seat, shot, viewer)),
      lastOfKind(battle.charts[seat], shot),
    ]),
    small((shots.length > 1 || sinkings.length > 0) && dotted(...shots.map(shotInBrief))),
  ];
}

/** The last shot. Against the computer that is the player's own, followed by the computer's answer. */
export function announceShots(battle: BattleView, viewer: Seat | undefined, theme: Theme): Announcement {
  const last = battle.latest.at(-1);
  const answer = last && battle.commanders[last.seat].kind === "computer" ? last : undefined;
  const answerLines = answer ? volleyLines(battle, answer, otherSeat(answer.seat), theme) : [];
  const lead = answer ? battle.latest.at(-2) : last;
  const shot = lead?.shots.at(-1);
  if (!lead || !shot) {
    const opener = leadingName(battle.commanders[answer?.seat ?? battle.turn]);
    const headline = withIcon(theme, "🚨", "Battle stations!");
    return { accent: "calm", headline, details: [`${opener} fires first.`, ...answerLines] };
  }

  const detail = dotted(
    shot.result === "sunk" && `Final blow at ${cellName(shot.cell)}`,
    shot.result === "sunk" && battle.rules.oneHitSinks && "+1 point",
    lastOfKind(battle.charts[lead.seat], shot),
  );
  const headline = withIcon(theme, SHOT_ICONS[shot.result], shotSentence(battle, lead.seat, shot, viewer));
  return { accent: shot.result, headline, details: [detail, ...answerLines] };
}

/** Only a ruleset that scores points has one. */
export function scoreLine({ rules, commanders, charts }: BattleView): string | undefined {
  if (!rules.oneHitSinks) return undefined;
  const score = `${charts[0].sunk.length} – ${charts[1].sunk.length}`;
  const rival = commanders[1].kind === "anyone" ? "?" : leadingName(commanders[1]);
  return `Score: ${leadingName(commanders[0])} **${score}** ${rival}`;
}

export function termsLine({ rules, extraShot, clock, commanders }: BattleView): string {
  return dotted(
    `${rules.title} ${rules.size}×${rules.size}`,
    extraShot && "a hit fires again",
    clock && `${clock.pace} pace`,
    commanders[1].kind === "computer" && `${commanders[1].level} level`,
  );
}
