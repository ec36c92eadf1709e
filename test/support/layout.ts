import { PHONE } from "./browser.ts";

/** Fewer rows together are a key or a score, not a grid. */
const MIN_GRID_ROWS = 4;

/** Each `reach` is the distance in pixels from the end of the message up to a thing's top. */
interface Measures {
  height: number;
  /** The lines of its texts as they were written, without markup. */
  lines: { text: string; reach: number; wrapped: boolean; isGridRow: boolean; block: number }[];
  pictures: { alt: string; reach: number; width: number; height: number }[];
  /** Its buttons and selects. `clipped` means that the label does not fit. */
  controls: { label: string; reach: number; clipped: boolean }[];
}

export interface Wanted {
  /** Each is looked for within one line. If it is there twice, the later counts. */
  readonly texts?: readonly (string | RegExp)[];
  /** An index into `boards`, which may be negative: -1 is the last grid or picture. */
  readonly board?: number;
}

/** Where the parts of a message lie on a phone. */
export class Layout {
  readonly height: number;
  readonly lines: Measures["lines"];
  readonly pictures: Measures["pictures"];
  readonly controls: Measures["controls"];
  /** The rows of each grid, in emoji or in code. */
  readonly grids: Measures["lines"][];

  constructor({ height, lines, pictures, controls }: Measures) {
    this.height = height;
    this.lines = lines;
    this.pictures = pictures;
    this.controls = controls;
    const runs: Measures["lines"][] = [];
    for (const [at, line] of lines.entries()) {
      if (!line.isGridRow) continue;
      if (!lines[at - 1]?.isGridRow || lines[at - 1]?.block !== line.block) runs.push([]);
      runs.at(-1)!.push(line);
    }
    this.grids = runs.filter((rows) => rows.length >= MIN_GRID_ROWS);
  }

  /** The reach of each grid and each gallery's picture, from top to bottom. */
  get boards() {
    return [...this.grids.map(([top]) => top!), ...this.pictures]
      .map(({ reach }) => reach)
      .toSorted((a, b) => b - a);
  }

  get wrappedRows() {
    return this.grids
      .flat()
      .filter(({ wrapped }) => wrapped)
      .map(({ text }) => text);
  }

  /** Which of the wanted things, and of all the controls, are missing or above the last 600 px. */
  offScreen({ texts = [], board }: Wanted = {}, screenHeight = PHONE.height) {
    const reachOf = (wanted: string | RegExp) =>
      this.lines.findLast(({ text }) =>
        typeof wanted === "string" ? text.includes(wanted) : wanted.test(text),
      )?.reach;
    const things = [
      ...texts.map((wanted) => ({ name: `"${wanted}"`, reach: reachOf(wanted) })),
      ...(board === undefined ? [] : [{ name: `board ${board}`, reach: this.boards.at(board) }]),
      ...this.controls.map(({ label, reach }) => ({ name: `[${label}]`, reach })),
    ];
    return things.flatMap(({ name, reach }) => {
      if (reach === undefined) return `${name} is missing`;
      return reach > screenHeight ? `${name} starts ${reach} px from the end` : [];
    });
  }
}

/** Runs in the page, so it uses nothing from outside itself. */
export function measure(): Measures {
  const article = document.querySelector("article")!;
  const { bottom, height } = article.getBoundingClientRect();
  const reachOf = ({ top }: DOMRect) => Math.round(bottom - top);
  const lines: Measures["lines"] = [];
  let line = { text: "", boxes: [] as DOMRect[], emoji: 0, isCode: true };
  let block = 0;

  function endLine() {
    const { text, boxes, emoji, isCode } = line;
    line = { text: "", boxes: [], emoji: 0, isCode: true };
    if (boxes.length === 0) return;
    const wrapped = boxes.some(({ top, height: own }) => top + own / 2 > boxes[0]!.bottom);
    // A grid's row is all code, or six or more emoji without a word among them.
    const isGridRow = isCode || (emoji >= 6 && !/\p{L}{3}/u.test(text));
    lines.push({ text, reach: Math.max(...boxes.map(reachOf)), wrapped, isGridRow, block });
  }

  function visitText(node: Text) {
    const range = document.createRange();
    for (const { 0: part, index } of node.data.matchAll(/\n|[^\n]+/g)) {
      if (part === "\n") {
        endLine();
        continue;
      }
      range.setStart(node, index);
      range.setEnd(node, index + part.length);
      line.text += part.replaceAll("\u2060", "");
      line.boxes.push(...Array.from(range.getClientRects()).filter(({ width }) => width > 0));
      line.isCode &&= node.parentElement!.matches("pre, code");
    }
  }

  function visit(node: Node) {
    if (node instanceof Text) visitText(node);
    else if (node instanceof HTMLImageElement) {
      line.text += node.alt;
      line.boxes.push(node.getBoundingClientRect());
      line.emoji++;
      line.isCode = false;
    } else {
      const isBlock = (node as Element).matches(".text, h1, h2, h3, small, li, blockquote, pre");
      const edge = () => {
        if (!isBlock) return;
        endLine();
        block++;
      };
      edge();
      node.childNodes.forEach(visit);
      edge();
    }
  }

  /** A select shows its chosen option, less the room that its padding and arrow take. */
  function isCutShort(select: HTMLSelectElement) {
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.font = getComputedStyle(select).font;
    return pen.measureText(select.selectedOptions[0]?.label ?? "").width > select.clientWidth - 40;
  }

  article.querySelectorAll(".text").forEach(visit);
  return {
    height: Math.round(height),
    lines,
    pictures: Array.from(article.querySelectorAll<HTMLImageElement>(".gallery img"), (it) => ({
      alt: it.alt,
      reach: reachOf(it.getBoundingClientRect()),
      width: it.width,
      height: it.height,
    })),
    controls: Array.from(article.querySelectorAll(".button, select"), (it) => ({
      label: it.ariaLabel ?? it.textContent,
      reach: reachOf(it.getBoundingClientRect()),
      clipped: it instanceof HTMLSelectElement ? isCutShort(it) : it.scrollWidth > it.clientWidth,
    })),
  };
}
