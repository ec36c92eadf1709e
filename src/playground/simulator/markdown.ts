/** Discord's apps draw at most this many nodes of one text, not counting plain text, and drop the rest. */
export const MAX_NODES = 199;

export type SpanType =
  | "bold"
  | "italic"
  | "underline"
  | "strike"
  | "spoiler"
  | "h1"
  | "h2"
  | "h3"
  | "subtext"
  | "quote"
  | "bullet";

export type MarkdownNode =
  | { readonly type: "text" | "emoji" | "code" | "block" | "gap"; readonly text: string }
  | { readonly type: "mention"; readonly text: string }
  | { readonly type: "timestamp"; readonly seconds: number; readonly style: string }
  | { readonly type: "link"; readonly url: string; readonly children: readonly MarkdownNode[] }
  | { readonly type: SpanType; readonly children: readonly MarkdownNode[] };

// A symbol such as U+2693 is drawn as an emoji by default; one such as U+25AB only when U+FE0F follows.
const PICTURE = String.raw`(?:\p{Extended_Pictographic}\uFE0F|\p{Emoji_Presentation})\p{Emoji_Modifier}?`;
const JOINED = String.raw`(?:\u200D\p{Extended_Pictographic}\uFE0F?\p{Emoji_Modifier}?|[\u{E0020}-\u{E007F}])*`;
export const EMOJI = String.raw`\p{Regional_Indicator}{1,2}|[#*\d]\uFE0F?\u20E3|${PICTURE}${JOINED}`;

type Rule = readonly [pattern: RegExp, build: (first: string, second: string) => MarkdownNode];

const span =
  (type: SpanType) =>
  (inner: string): MarkdownNode => ({ type, children: parse(inner, INLINE) });

/** Tried in order at each position. */
const INLINE: readonly Rule[] = [
  [new RegExp(`(${EMOJI})`, "uy"), (text) => ({ type: "emoji", text })],
  [/\\([^\p{L}\p{N}\s])/uy, (text) => ({ type: "text", text })],
  [/```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/y, (text) => ({ type: "block", text })],
  [/(``?)([^]*?[^`])\1(?!`)/y, (_, text) => ({ type: "code", text })],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, span("bold")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, span("underline")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, span("italic")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, span("italic")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, span("strike")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, span("spoiler")],
  [/(<(?:@[!&]?|#)\d+>|<\/[\w -]+:\d+>|@everyone|@here)/y, (text) => ({ type: "mention", text })],
  [/<a?(:\w+:)\d+>/y, (text) => ({ type: "emoji", text })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style) => ({ type: "timestamp", seconds: Number(seconds), style: style || "f" }),
  ],
  [
    /\[((?:\\.|[^\\\]\n])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (label, url) => ({ type: "link", url, children: parse(label, INLINE) }),
  ],
  [
    /(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y,
    (url) => ({ type: "link", url, children: [{ type: "text", text: url }] }),
  ],
  // Only single newlines are known to be free, so a blank line is counted.
  [/(\n{2,})/y, (text) => ({ type: "gap", text })],
];

const LINES: readonly Rule[] = [
  // A heading loses its trailing "#", even an escaped one.
  [/^# +(.+?)#* *$\n*/my, span("h1")],
  [/^## +(.+?)#* *$\n*/my, span("h2")],
  [/^### +(.+?)#* *$\n*/my, span("h3")],
  [/^-# +(.+)\n?/my, span("subtext")],
  [/^ *[-*] +(.+)\n?/my, span("bullet")],
  ...INLINE,
];

// Quotes do not nest.
const BLOCKS: readonly Rule[] = [
  [/^>>> ([^]+)/my, (inner) => ({ type: "quote", children: parse(inner, LINES) })],
  [
    /^((?:> .*\n?)+)/my,
    (lines) => ({ type: "quote", children: parse(lines.replaceAll(/^> /gm, "").trimEnd(), LINES) }),
  ],
  ...LINES,
];

/** One character, and whatever follows it that cannot start a rule. */
const PLAIN = /\n|[^](?:(?!https?:|\d\uFE0F?\u20E3)[a-zA-Z\d ,.])*/uy;

const LINE_BREAKS = "\n\r\u2028\u2029";

export function parseMarkdown(text: string): MarkdownNode[] {
  return parse(text.trim(), BLOCKS);
}

function parse(text: string, rules: readonly Rule[]): MarkdownNode[] {
  const nodes: MarkdownNode[] = [];
  for (let at = 0; at < text.length;) {
    // The other rules match only at the start of a line.
    const [node, length] = nodeAt(text, at, LINE_BREAKS.includes(text[at - 1] ?? "\n") ? rules : INLINE);
    const last = nodes.at(-1);
    if (node.type === "text" && last?.type === "text") {
      nodes[nodes.length - 1] = { type: "text", text: last.text + node.text };
    } else nodes.push(node);
    at += length;
  }
  return nodes;
}

function nodeAt(text: string, at: number, rules: readonly Rule[]): [node: MarkdownNode, length: number] {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [build(match[1] ?? "", match[2] ?? ""), match[0].length];
  }
  PLAIN.lastIndex = at;
  const plain = PLAIN.exec(text)![0];
  return [{ type: "text", text: plain }, plain.length];
}

/** How much of the `MAX_NODES` budget a text spends. */
export function countNodes(text: string): number {
  const count = (nodes: readonly MarkdownNode[]): number =>
    nodes.reduce(
      (sum, node) => sum + (node.type === "text" ? 0 : 1) + ("children" in node ? count(node.children) : 0),
      0,
    );
  return count(parseMarkdown(text));
}

/** The part of a text that Discord's apps draw. */
export function drawnNodes(text: string): MarkdownNode[] {
  let budget = MAX_NODES;
  const cut = (nodes: readonly MarkdownNode[]): MarkdownNode[] =>
    nodes.flatMap((node) => {
      if (node.type !== "text") budget--;
      if (budget < 0) return [];
      return "children" in node ? { ...node, children: cut(node.children) } : node;
    });
  return withoutZeroWidths(cut(parseMarkdown(text)));
}

const ZERO_WIDTH = /[\u200B-\u200D\uFEFF]/g;
const FLAG = /^\p{Regional_Indicator}{2}$/u;

/** The phone app deletes these from plain text, so two letters that only they kept apart become a flag. */
function withoutZeroWidths(nodes: readonly MarkdownNode[]): MarkdownNode[] {
  const kept: MarkdownNode[] = [];
  for (const node of nodes) {
    const last = kept.at(-1);
    if ("children" in node) kept.push({ ...node, children: withoutZeroWidths(node.children) });
    else if (node.type === "text") {
      const text = node.text.replaceAll(ZERO_WIDTH, "");
      if (text) kept.push({ type: "text", text });
    } else if (node.type === "emoji" && last?.type === "emoji" && FLAG.test(last.text + node.text)) {
      kept[kept.length - 1] = { type: "emoji", text: last.text + node.text };
    } else kept.push(node);
  }
  return kept;
}
