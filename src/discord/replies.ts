import type { ReplyStep } from "../commands/reply.ts";
import type { Request } from "../commands/request.ts";
import { notice } from "../render/screens/notices.ts";
import type { AnyMessage, InteractionToken } from "./messages.ts";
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

/** Sends the steps in order, until one fails. */
export async function sendReply(
  responder: Responder,
  { actor }: Request,
  reply: readonly ReplyStep[],
): Promise<{ shown: Shown[]; error?: unknown }> {
  const shown: Shown[] = [];

  async function send(step: ReplyStep): Promise<void> {
    if (responder.isLost) return;
    if (step.kind === "suggest") return responder.suggest(step.choices);
    const message = await (step.kind === "updateClicked"
      ? responder.updateClicked(step.screen)
      : step.kind === "replyPublicly"
        ? responder.replyPublicly(step.screen, () =>
            notice({ theme: "emoji", locale: actor.locale }, "one-moment"),
          )
        : responder[step.kind](step.screen));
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
