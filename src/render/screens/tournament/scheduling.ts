import { unorderedList } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import { GAME_NIGHTS, type StartFault } from "../../../game/views/tournament.ts";
import { type PrivateScreen, privateScreen, text } from "../../parts.ts";
import { languageOf, say } from "../../text/say.ts";
import { zoneLabel } from "../../timezones.ts";
import { small } from "../common/phrases.ts";

// What an organiser is told while they set a game night.

/** In the server's timezone, since autocomplete draws no timestamp. The offset tells a repeated hour's two apart. */
export function startLabel({ locale }: Style, at: number, timeZone = "UTC"): string {
  const { locales } = languageOf(locale);
  return new Intl.DateTimeFormat(locales.find((each) => each === locale) ?? locales[0], {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "shortOffset",
    timeZone,
  }).format(at);
}

/** Short enough for autocomplete. */
export function startFaultWords(style: Style, fault: StartFault): string {
  return fault === "too-far"
    ? say(style, "start.too-far", { days: GAME_NIGHTS.days })
    : say(style, `start.${fault}`);
}

/** `times` are what the text might have meant. */
export function startFaultNotice(
  style: Style,
  fault: StartFault,
  times: readonly number[],
  timezone = "UTC",
): PrivateScreen {
  const labels = fault === "ambiguous" ? times.map((at) => startLabel(style, at, timezone)) : [];
  return privateScreen("warning", [
    text(startFaultWords(style, fault), labels.length > 0 && unorderedList(labels)),
    text(small(say(style, "start.hint", { zone: zoneLabel(timezone) }))),
  ]);
}

export function tooManyNights(style: Style): PrivateScreen {
  return privateScreen("warning", [text(say(style, "night.too-many", { max: GAME_NIGHTS.max }))]);
}
