import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { APIEmbed } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { allComponents, textsOf } from "./components.ts";
import { countNodes, MAX_NODES } from "./markdown.ts";
import { messageSchema } from "./message-schema.ts";
import { describeIssues, distinct } from "./validation.ts";
import type { MessageBody } from "./model.ts";

export interface Problem {
  /** Discord's answer. It accepts an overflow, and its apps then cut the text short. */
  readonly effect: "invalidBody" | "emptyMessage" | "serverError" | "overflow";
  readonly detail: string;
}

// An edit repeats most of its message's texts, and parsing is the dearest check.
const nodeCounts = new LRUCache<string, number>({ max: 1000, memoMethod: (text) => countNodes(text) });

/** Everything that would stop Discord from showing a message, given as JSON, in full. */
export function checkMessage(body: unknown): Problem[] {
  const parsed = messageSchema.safeParse(body);
  if (!parsed.success) return describeIssues(parsed.error).map(invalid);

  const message = body as MessageBody;
  const isV2 = ((message.flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;
  const ids = allComponents(message).flatMap((it) => ("custom_id" in it && it.custom_id ? it.custom_id : []));
  const problems = isV2 ? checkV2(message) : checkLegacy(message);

  if (!distinct(ids)) {
    problems.push(invalid(`custom_id "${ids.find((id, at) => ids.indexOf(id) < at)}" is used twice`));
  }
  const { content, embeds, components, attachments } = message;
  if (!content?.trim() && !embeds?.length && !components?.length && !attachments?.length) {
    problems.push({ effect: "emptyMessage", detail: "The message is empty" });
  }
  for (const text of [...textsOf(message), ...(message.embeds ?? []).flatMap(embedTexts)]) {
    const nodes = nodeCounts.memo(text);
    if (nodes <= MAX_NODES) continue;
    problems.push({ effect: "overflow", detail: `One text has ${nodes} nodes, and ${MAX_NODES} are drawn` });
  }
  return problems;
}

function checkV2(message: MessageBody): Problem[] {
  const text = textsOf(message).join("");
  const problems = [
    ...atMost(40, allComponents(message).length, "components"),
    ...atMost(4000, text.length, "characters of text"),
  ];
  if (message.content || message.embeds?.length) problems.push(invalid("V2 forbids content and embeds"));
  if (Buffer.byteLength(text) > 10_000) {
    problems.push({ effect: "serverError", detail: "The text is over 10000 bytes of UTF-8" });
  }
  return problems;
}

function checkLegacy({ components, embeds }: MessageBody): Problem[] {
  const onlyRows = (components ?? []).every(({ type }) => type === ComponentType.ActionRow);
  return [
    ...(onlyRows ? [] : [invalid("Components other than rows need the V2 flag")]),
    ...atMost(5, components?.length ?? 0, "rows"),
    ...atMost(6000, (embeds ?? []).flatMap(embedTexts).join("").length, "characters in embeds"),
  ];
}

function embedTexts({ title, description, author, footer, fields }: APIEmbed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...inFields].map((text) => text ?? "");
}

function atMost(limit: number, count: number, things: string): Problem[] {
  return count > limit ? [invalid(`The message has ${count} ${things}, and ${limit} are allowed`)] : [];
}

function invalid(detail: string): Problem {
  return { effect: "invalidBody", detail };
}
