import { userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { TournamentPostView } from "../../../game/views/messages.ts";
import { hasPlayed, podiumOf, winnersOf } from "../../../game/views/tournament.ts";
import { hasEmoji } from "../../grids/symbols.ts";
import { plainName, playerName } from "../../names.ts";
import { linkButton, publicScreen, type PublicScreen, row, text } from "../../parts.ts";
import { drawnName } from "../../pictures/names.ts";
import { podiumPicture } from "../../pictures/podium.ts";
import { illustrated, type Picture } from "../../pictures/screen.ts";
import { list, say } from "../../text/say.ts";
import { heading } from "../common/phrases.ts";
import { finalTable, rowInWords } from "./table.ts";

/** As many as the picture holds. */
const PLACES = 8;
const MAX_NAMED_WINNERS = 3;

export function tournamentPodium(
  style: Style,
  { tournament: view, playerIds, standingsUrl }: TournamentPostView,
  ping: readonly string[],
): PublicScreen {
  const placed = podiumOf(view).slice(0, PLACES);
  const winners = winnersOf(view).map(({ player }) => playerName(player));
  const headline =
    winners.length > MAX_NAMED_WINNERS
      ? say(style, "podium.many-winners", { count: winners.length })
      : say(style, "podium.winners", { count: winners.length, names: list(style, winners) });
  const cheer = say(style, "podium.cheer", { mentions: list(style, playerIds.map(userMention)) });
  const link = row(linkButton(say(style, "button.standings"), standingsUrl));
  const build = (podium = text(...finalTable(style, placed, true))): PublicScreen =>
    publicScreen("win", [text(heading(style, "🔔", headline), cheer), podium, link], ping);
  if (!hasEmoji(style)) return build();

  const draw = (): Picture => ({
    svg: podiumPicture({
      title: say(style, "podium.title"),
      subtitle: say(style, "podium.subtitle", {
        players: view.rows.filter(hasPlayed).length,
        minutes: view.terms.minutes,
      }),
      placings: placed.map(({ rank, player, points }) => ({
        rank,
        name: drawnName(player),
        score: say(style, "podium.points", { points }),
      })),
    }),
    alt: placed.map((row) => rowInWords(style, row, plainName(row.player))).join("\n"),
  });
  return illustrated(draw, build);
}
