import { time, TimestampStyles } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import { DAY } from "../../../game/time.ts";
import type { HomeView } from "../../../game/views/home.ts";
import { playerName } from "../../names.ts";
import { linkButton, type Part, type PublicScreen, publicScreen, section, text } from "../../parts.ts";
import { list, say } from "../../text/say.ts";
import { heading, small, withIcon } from "../common/phrases.ts";
import { seasonLine } from "../standings/standing-lines.ts";
import { homeButtons } from "./menus.ts";

/** In px. */
const NAME_ROOM = 130;
const MAX_NAMED_CHAMPIONS = 2;

export function homeCard(
  style: Style,
  { season, leaders, champions, turnout, challenges, tournament }: HomeView,
): PublicScreen {
  const linked = (icon: string, words: string, label: string, url: string): Part =>
    section([withIcon(style, icon, words)], linkButton(label, url));
  return publicScreen("calm", [
    text(
      heading(style, "⚓", say(style, "help.title")),
      say(style, "home.season", { season: season * DAY }),
      ...leaders.map((standing) => seasonLine(style, standing)),
      leaders.length === 0 && say(style, "season.empty"),
      small(champions && championsLine(style, champions)),
    ),
    text(withIcon(style, "📅", say(style, "home.turnout", { count: turnout }))),
    ...challenges.map(({ player, url }) =>
      linked(
        "🚢",
        say(style, "home.challenge", { name: playerName(player, NAME_ROOM) }),
        say(style, "button.go-to"),
        url,
      ),
    ),
    tournament &&
      linked("🏆", tournamentLine(style, tournament.startsAt), say(style, "button.go-to"), tournament.url),
    ...homeButtons(style),
  ]);
}

function championsLine(style: Style, { season, players }: NonNullable<HomeView["champions"]>): string {
  const count = players.length;
  const words =
    count > MAX_NAMED_CHAMPIONS
      ? say(style, "home.many-champions", { season: season * DAY, count })
      : say(style, "home.champions", {
          season: season * DAY,
          count,
          names: list(
            style,
            players.map((it) => playerName(it, NAME_ROOM)),
          ),
        });
  return withIcon(style, "👑", words);
}

function tournamentLine(style: Style, startsAt: number | undefined): string {
  if (startsAt === undefined) return say(style, "home.tournament");
  const when = time(Math.ceil(startsAt / 1000), TimestampStyles.FullDateShortTime);
  return `${say(style, "home.night")}
${small(when)}`;
}
