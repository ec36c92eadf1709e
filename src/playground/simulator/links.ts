import { buttonsOf, textsOf } from "./components.ts";
import { drawnNodes } from "./markdown.ts";
import type { MarkdownNode } from "./markdown.ts";
import type { MessageBody } from "./model.ts";

/** Where a link leads inside Discord. */
export interface Place {
  /** "@me" for a DM. */
  readonly guildId: string;
  readonly channelId: string;
  readonly messageId: string | undefined;
}

export interface Link {
  readonly label: string;
  readonly url: string;
}

export function placeOf(url: string): Place | undefined {
  const [, guildId, channelId, messageId] =
    /^https:\/\/discord\.com\/channels\/(\d+|@me)\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  return guildId && channelId ? { guildId, channelId, messageId } : undefined;
}

/** The links in a message's texts, then its link buttons. */
export function linksOf(message: MessageBody): Link[] {
  const buttons = buttonsOf(message).flatMap((it) =>
    "url" in it ? { label: it.label ?? it.emoji?.name ?? "", url: it.url } : [],
  );
  return [...textsOf(message).flatMap((text) => linksIn(drawnNodes(text))), ...buttons];
}

function linksIn(nodes: readonly MarkdownNode[]): Link[] {
  return nodes.flatMap((node) => {
    if (node.type === "link") return { label: node.children.map(wordsOf).join(""), url: node.url };
    return "children" in node ? linksIn(node.children) : [];
  });
}

function wordsOf(node: MarkdownNode): string {
  if ("children" in node) return node.children.map(wordsOf).join("");
  return "text" in node ? node.text : "";
}
