import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import type { Film } from "./film.ts";
import { PIXELS, type Svg } from "./svg.ts";

const CACHED = 16;
/** About half a second's work. */
const MOST_WAITING = 40;
/** About three seconds' work. */
const MOST_FILMS = 3;
/** A thread that is still at a picture so long after it was asked for has hung, and is replaced. */
const DEADLINE_MS = 10_000;

const GIF_TRAILER = Buffer.from(";");

/** resvg's binary is an optional package for each kind of machine, so an install can pass without it. */
export function hasBinary(): boolean {
  try {
    createRequire(import.meta.url)("@resvg/resvg-js");
    return true;
  } catch {
    return false;
  }
}

/** Makes PNG and GIF from SVG on a thread of its own. resvg's asynchronous call would take the threads that SQLite uses. */
export class Rasteriser {
  readonly #canDraw = hasBinary();
  readonly #mostWaiting: number;
  readonly #drawn = new LRUCache<Svg, Promise<Uint8Array>>({ max: CACHED });
  readonly #pool = new Tinypool({
    filename: new URL("drawing-thread.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    // Bitmaps are freed by the thread's event loop, which waiting on atomics would block.
    useAtomics: false,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  #waiting = 0;
  #films = 0;
  /** The pixels of the film in hand, as far as it has come. Shared memory is slow to be freed, so all films use one. */
  #shown: Int32Array = new Int32Array();
  #lastFilm: Promise<unknown> = Promise.resolve();

  constructor(mostWaiting = MOST_WAITING) {
    this.#mostWaiting = mostWaiting;
  }

  /** Nothing, at once, when it cannot draw or has fallen behind. */
  draw(svg: Svg): Promise<Uint8Array> | undefined {
    const known = this.#drawn.get(svg);
    if (known) return known;
    const png = this.#run("png", { svg, width: PIXELS });
    this.#drawn.set(svg, png);
    png?.catch(() => this.#drawn.delete(svg));
    return png;
  }

  /** A GIF, or nothing when it cannot draw or has fallen behind. Films are drawn one after another. */
  async animate(film: Film): Promise<Uint8Array | undefined> {
    if (this.#films >= MOST_FILMS) return undefined;
    this.#films++;
    const gif = this.#lastFilm.then(() => this.#encode(film)).finally(() => this.#films--);
    this.#lastFilm = gif.catch(() => {});
    return gif;
  }

  /** Each frame joins the back of the queue when the one before is done, so a picture waits for one frame at most. */
  async #encode(film: Film): Promise<Uint8Array | undefined> {
    const { width, height } = film;
    if (this.#shown.length !== width * height)
      this.#shown = new Int32Array(new SharedArrayBuffer(4 * width * height));
    const shown = this.#shown.fill(0);
    const parts: Uint8Array[] = [];
    for (const frame of film.frames()) {
      const part = await this.#run("gifFrame", {
        ...frame,
        shown,
        width,
        isFirst: parts.length === 0,
      });
      if (!part) return undefined;
      parts.push(part);
    }
    return Buffer.concat([...parts, GIF_TRAILER]);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  /** `name` is a function that the thread's file exports. */
  #run(name: string, task: object): Promise<Uint8Array> | undefined {
    if (!this.#canDraw || this.#waiting >= this.#mostWaiting) return undefined;
    this.#waiting++;
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), DEADLINE_MS);
    return this.#pool.run(task, { name, signal: overdue.signal }).finally(() => {
      clearTimeout(timer);
      this.#waiting--;
    });
  }
}
