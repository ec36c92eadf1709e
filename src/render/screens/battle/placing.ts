import { bold } from "@discordjs/builders";
import { otherSide } from "../../../game/sides.ts";
import type { Style } from "../../../game/terms.ts";
import { AWAY_AFTER, MINUTE } from "../../../game/time.ts";
import type { PanelView } from "../../../game/views/match.ts";
import { formatId } from "../../ids.ts";
import { button, type Part, type PrivateScreen, privateScreen, row, section, text } from "../../parts.ts";
import { say } from "../../text/say.ts";
import { commanderAs } from "../../text/subjects.ts";
import { claimButtons, clockLine } from "../common/clocks.ts";
import { withShortName } from "../common/fit.ts";
import { clashWarning, readyButton, withFleet } from "./fleet-grid.ts";
import { refreshButton, resignButton, themeMenu } from "../common/more.ts";
import { dotted, heading, sentences, small, specialRules, withIcon } from "../common/phrases.ts";
import { tournamentOverLine } from "../tournament/ending.ts";
import { linkTo, scoreLine, termsExplained, termsLine } from "./terms.ts";

/** In px. A longer name under the grid would push it off a phone. */
const NAME_ROOM = 130;
const SEEN_NAME_ROOM = 85;

export function placingPanel(style: Style, view: PanelView, refusal: string | undefined): PrivateScreen {
  const { battle, side, layout, clashes } = view;
  const game = battle.gameId;
  const isReady = battle.ready[side];
  const leave =
    battle.phase === "lobby"
      ? button(say(style, "button.cancel"), formatId("resign", { game }))
      : resignButton(style, game);

  return withFleet(style, view, undefined, (grid, key) =>
    privateScreen(isReady ? "ready" : clashes.length > 0 ? "warning" : "calm", [
      text(
        isReady
          ? heading(style, "✅", say(style, "placing.ready"))
          : heading(style, "🚢", say(style, "placing.title", commanderAs("player", battle.commanders[side]))),
        small(dotted(termsLine(style, battle), linkTo(style, view))),
        small(sentences(specialRules(style, battle.rules), termsExplained(style, battle))),
        scoreLine(style, battle),
      ),
      grid,
      text(key, clashWarning(style, view), rivalStatus(style, view), small(outlook(style, view))),
      text(small(tournamentOverLine(style, battle, side)), refusal),
      !isReady && lastFleetOffer(style, view),
      themeMenu(style, game),
      // Ready cannot be undone, so it keeps out of the last row, where a double tap on Accept would fall.
      isReady
        ? row(...claimButtons(style, battle, side))
        : row(
            button(say(style, "button.shuffle"), formatId("shuffle", { game, layout })),
            button(say(style, "button.edit"), formatId("edit", { game })),
            readyButton(style, view),
          ),
      row(battle.clock && refreshButton(style, game), leave),
    ]),
  );
}

/** Its button replaces the layout, so it stands where no button of an earlier screen does. */
function lastFleetOffer(style: Style, view: PanelView): Part | undefined {
  const { battle, side, layout, hasLastFleet, rivalHasSeen } = view;
  if (!hasLastFleet) return undefined;
  const rival = withShortName(battle.commanders[otherSide(side)], SEEN_NAME_ROOM);
  const warning =
    rivalHasSeen &&
    (rival.kind === "anyone"
      ? say(style, "placing.seen-by-someone")
      : say(style, `placing.seen-${rivalHasSeen}`, commanderAs("opponent", rival)));
  const words = warning ? withIcon(style, "👀", bold(warning)) : say(style, "placing.reuse");
  const id = formatId("lastFleet", { game: battle.gameId, layout });
  return section([small(words)], button(say(style, "button.last-fleet"), id));
}

/** A slow duel's challenger may leave, and both players are told what happens then. */
function outlook(style: Style, { battle, side }: PanelView): string | undefined {
  const { pace, phase, ready, clock } = battle;
  if (pace !== "slow") return clockLine(style, battle, side);
  const minutes = AWAY_AFTER / MINUTE;
  if (side === 1)
    return ready[side] ? say(style, "placing.no-long-wait", { minutes }) : clockLine(style, battle, side);
  if (clock?.isPaceOpen) return say(style, "placing.live-or-later", { minutes });
  if (!ready[side]) return say(style, "placing.stands-as-it-lies");
  return phase === "lobby" ? say(style, "placing.free-to-go") : clockLine(style, battle, side);
}

function rivalStatus(style: Style, { battle, side }: PanelView): string | undefined {
  const enemy = otherSide(side);
  const rival = battle.commanders[enemy];
  if (rival.kind === "computer") return undefined;
  if (rival.kind === "anyone") return small(say(style, "placing.awaiting-anyone"));
  const opponent = commanderAs("opponent", withShortName(rival, NAME_ROOM));
  if (battle.phase === "lobby") return small(say(style, "placing.awaiting-accept", opponent));
  if (battle.ready[enemy]) return say(style, "placing.opponent-ready", opponent);
  return say(style, battle.ready[side] ? "placing.awaiting-ready" : "placing.opponent-placing", opponent);
}
