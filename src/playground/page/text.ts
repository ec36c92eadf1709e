import type { MarkdownNode, SpanType } from "../simulator/markdown.ts";
import { button, element, link } from "./dom.ts";
import type { Child } from "./dom.ts";
import type { MessageView, PlaceView, SceneView } from "./protocol.ts";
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

// Two letters that are no country's code stay letters.
const NO_FLAG = new RegExp(String.raw`^(?!\p{RGI_Emoji_Flag_Sequence})\p{Regional_Indicator}{2}$`, "v");

export interface TextContext {
  readonly scene: SceneView;
  readonly person: SceneView["people"][number];
  readonly places: MessageView["places"];
  readonly jump: (place: PlaceView) => void;
}

export function drawNodes(nodes: readonly MarkdownNode[], context: TextContext): (Node | string)[] {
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
        return drawMention(node.text, context);
      case "timestamp":
        return drawTime(node.seconds * 1000, node.style, context.person.locale, "timestamp");
      case "link": {
        const place = context.places[node.url];
        const isBare = node.children.some((child) => child.type === "text" && child.text === node.url);
        return place && isBare
          ? drawPlace(place, context)
          : drawLink(node.url, "link", context, ...drawNodes(node.children, context));
      }
      default:
        return element(TAGS[node.type], {}, ...drawNodes(node.children, context));
    }
  });
}

/** Discord's emoji are Twemoji's pictures. Custom ones have no picture here, and show their names. */
export function drawEmoji(emoji: string): HTMLElement | string {
  if (/^[:\w]+$/.test(emoji)) return emoji;
  if (NO_FLAG.test(emoji)) return element("span", {}, ...Array.from(emoji, drawEmoji));
  // Twemoji's filenames keep U+FE0F only in a joined sequence.
  const named = emoji.includes("\u200D") ? emoji : emoji.replaceAll("\uFE0F", "");
  const file = Array.from(named, (it) => it.codePointAt(0)!.toString(16)).join("-");
  const picture = element("img", {
    class: "emoji",
    src: `/emoji/${file}.svg`,
    alt: emoji,
    draggable: "false",
  });
  // One that the bot does not use, or that is newer than Twemoji, is left to the system's font.
  picture.addEventListener("error", () => picture.replaceWith(emoji));
  return picture;
}

/** A link into Discord jumps within the page. */
export function drawLink(
  url: string,
  className: string,
  { places, jump }: TextContext,
  ...children: Child[]
): HTMLElement {
  const made = link(url, className, ...children);
  const place = places[url];
  if (!place) return made;
  made.href = "#";
  made.removeAttribute("target");
  made.addEventListener("click", (event) => {
    event.preventDefault();
    jump(place);
  });
  return made;
}

function drawPlace(place: PlaceView, { scene, jump }: TextContext): HTMLElement {
  const name = scene.channels.find(({ id }) => id === place.channelId)?.name ?? "unknown";
  return button({ class: "mention" }, () => jump(place), `#${name}`, place.messageId && " › message");
}

function drawMention(mention: string, context: TextContext): HTMLElement {
  const { people, bot, roles } = context.scene;
  const [, kind, key = ""] = /^<(@&|@!?|#|\/)([^:>]+)/.exec(mention) ?? [];
  if (kind === "#") return drawPlace({ channelId: key }, context);
  const name =
    kind === "/"
      ? `/${key}`
      : `@${[...people, bot, ...roles].find(({ id }) => id === key)?.name ?? "unknown"}`;
  return element("span", { class: "mention" }, kind ? name : mention);
}
