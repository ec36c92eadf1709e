import type { ReplyStep } from "../../commands/reply.ts";
import type { Request } from "../../commands/request.ts";
import { DEFAULT_STYLE } from "../../game/terms.ts";
import type { PrivateScreen } from "../../render/parts.ts";
import { notice } from "../../render/screens/common/notices.ts";
import type { Actor } from "../../app/core/app.ts";
import type { AnyMessage, InteractionToken } from "../rest/messages.ts";
import type { Responder } from "./responder.ts";

/** A step of a reply, and the message that now shows it. */
export interface Shown {
  readonly step: ReplyStep;
  readonly message: AnyMessage;
}

/** What became of a reply. */
export interface Sent {
  readonly shown: readonly Shown[];
  readonly isWhole: boolean;
  /** The interaction's token, if it may post in public. */
  readonly token: InteractionToken | undefined;
}

/** A reply that is on its way. `sending` never rejects. */
export interface PendingReply {
  readonly actor: Actor;
  readonly reply: readonly ReplyStep[];
  readonly sending: Promise<Sent>;
}

/** Sends the steps in order, until one fails. */
export async function sendReply(
  responder: Responder,
  { actor }: Request,
  reply: readonly ReplyStep[],
): Promise<{ shown: Shown[]; error?: unknown }> {
  const shown: Shown[] = [];
  const filler = (): PrivateScreen => notice({ ...DEFAULT_STYLE, locale: actor.locale }, "one-moment");

  function show(step: Exclude<ReplyStep, { kind: "suggest" }>): Promise<AnyMessage | undefined> {
    if (step.kind === "updateClicked") return responder.updateClicked(step.screen);
    if (step.kind === "replyPublicly") return responder.replyPublicly(step.screen, filler);
    return responder[step.kind](step.screen);
  }

  async function send(step: ReplyStep): Promise<void> {
    if (responder.isLost) return;
    if (step.kind === "suggest") return responder.suggest(step.choices);
    if (step.screen?.animation) await responder.defer();
    const message = await show(step);
    if (message) shown.push({ step, message });
    if (step.kind === "updateClicked" && !message && step.orElse) await send(step.orElse);
    if (step.kind === "replyPublicly" && message?.audience === "private" && step.ifHidden)
      await send(step.ifHidden);
  }

  try {
    for (const step of reply) await send(step);
    return { shown };
  } catch (error) {
    return { shown, error };
  }
}
