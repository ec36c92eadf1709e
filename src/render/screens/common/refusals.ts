import { channelMention } from "@discordjs/builders";
import { cellName } from "../../../game/board/grid.ts";
import type { Refusal } from "../../../game/views/refusals.ts";
import { DEFAULT_RULES, type Ruleset, RULESETS } from "../../../game/board/rules.ts";
import { MAX_WAITING_DUELS, PARTY_SIZE, type Style } from "../../../game/terms.ts";
import { DAY, KEEP_IDLE } from "../../../game/time.ts";
import { say } from "../../text/say.ts";
import { moment, sentences } from "./phrases.ts";
import { cellFaultWords, clashSentence, fleetFaultWords } from "./typing.ts";

export function refusalWords(
  style: Style,
  refusal: Refusal,
  rules: Ruleset = RULESETS[DEFAULT_RULES],
): string {
  switch (refusal.why) {
    case "cell-spent":
      return say(style, "refusal.cell-spent", { mark: refusal.mark, cell: cellName(refusal.cell) });
    case "own-ship":
    case "cell-repeated":
      return say(style, `refusal.${refusal.why}`, { cell: cellName(refusal.cell) });
    case "salvo-size":
      return say(style, "refusal.salvo-size", { allowed: refusal.allowed, given: refusal.given });
    case "party-full":
    case "party-too-small":
      return say(style, `refusal.${refusal.why}`, PARTY_SIZE);
    case "too-many-duels":
    case "rival-has-too-many-duels":
    case "too-many-challenges":
      return say(style, `refusal.${refusal.why}`, { most: MAX_WAITING_DUELS });
    case "clash":
      return clashSentence(style, rules, refusal.clash);
    case "bad-cell":
      return cellFaultWords(style, refusal.fault, rules);
    case "bad-fleet":
      return sentences(...fleetFaultWords(style, refusal.fault, rules), say(style, "fleet.unchanged"));
    case "wrong-channel":
    case "challenged-elsewhere":
    case "played-elsewhere":
      return say(style, `refusal.${refusal.why}`, { channel: channelMention(refusal.channelId) });
    case "too-fast":
    case "host-first":
      return say(style, `refusal.${refusal.why}`, { time: moment(refusal.retryAt, "blitz") });
    case "game-gone":
      return say(style, "refusal.game-gone", { days: KEEP_IDLE / DAY });
    default:
      return say(style, `refusal.${refusal.why}`);
  }
}
