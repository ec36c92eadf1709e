import type { MarkdownNode, SpanType } from "../simulator/markdown.ts";
import { element, link } from "./dom.ts";
import type { SceneView } from "./protocol.ts";
import { drawTime } from "./time.ts";

const TAGS: Readonly<Record<SpanType, keyof HTMLElementTagNameMap>> = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strike: "s",
  spoiler: "mark",
  h1: "h1",
  h2: "h2",
  h3: "h3",
  subtext: "small",
  quote: "blockquote",
  bullet: "li",
};

const REGIONAL_A = 0x1f1e6;

export function drawNodes(nodes: readonly MarkdownNode[], scene: SceneView): (Node | string)[] {
  return nodes.map((node) => {
    switch (node.type) {
      case "text":
      case "gap":
        return node.text;
      case "emoji":
        return drawEmoji(node.text);
      case "code":
        return element("code", {}, node.text);
      case "block":
        return element("pre", {}, node.text);
      case "mention":
        return element("span", { class: "mention" }, nameOf(node.text, scene));
      case "timestamp":
        return drawTime(node.seconds * 1000, node.style, "timestamp");
      case "link":
        return link(node.url, "link", ...drawNodes(node.children, scene));
      default:
        return element(TAGS[node.type], {}, ...drawNodes(node.children, scene));
    }
  });
}

/** Discord's emoji are pictures of one width. Custom ones have no picture here, and show their names. */
export function drawEmoji(emoji: string): HTMLElement | string {
  return /^[:\w]+$/.test(emoji)
    ? emoji
    : element("span", { class: "emoji", "data-tile": tileOf(emoji) }, emoji);
}

/** Discord draws letters and keycaps as blue tiles, on which system fonts disagree. */
function tileOf(emoji: string): string | undefined {
  if (/^\p{Regional_Indicator}$/u.test(emoji))
    return String.fromCharCode(65 + emoji.codePointAt(0)! - REGIONAL_A);
  if (emoji.endsWith("\u20E3")) return emoji[0];
  return emoji === "🔟" ? "10" : undefined;
}

function nameOf(mention: string, { people, bot, channel }: SceneView): string {
  const [, kind, name] = /^<(@!?|@&|#|\/)([^:>&]+)/.exec(mention) ?? [];
  if (kind === undefined) return mention;
  if (kind === "/") return `/${name}`;
  if (kind === "#") return `#${channel}`;
  return `@${[...people, bot].find(({ id }) => id === name)?.name ?? "unknown"}`;
}
