import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { PIXELS, type Svg } from "./svg.ts";

const OPTIONS = { fitTo: { mode: "width", value: PIXELS }, font: { loadSystemFonts: false } };

/** About half a second's work. */
const MOST_WAITING = 40;
const CACHED = 64;

// Source rather than a file, since Node.js 20 cannot start a worker from TypeScript.
const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  const { Resvg } = require(workerData.resvg);
  parentPort.on("message", (svg) => parentPort.postMessage(new Resvg(svg, workerData.options).render().asPng()));
`;

/** Makes PNG from SVG on a thread of its own. resvg's asynchronous call would take the threads that SQLite uses. */
export class Rasteriser {
  readonly #mostWaiting: number;
  readonly #drawn = new LRUCache<Svg, Promise<Uint8Array>>({ max: CACHED });
  readonly #waiting: { svg: Svg; resolve: (png: Uint8Array) => void; reject: (error: Error) => void }[] = [];
  #thread: Worker | undefined;

  constructor(mostWaiting = MOST_WAITING) {
    this.#mostWaiting = mostWaiting;
  }

  /** Nothing, at once, when drawing has fallen behind. */
  draw(svg: Svg): Promise<Uint8Array> | undefined {
    const known = this.#drawn.get(svg);
    if (known || this.#waiting.length >= this.#mostWaiting) return known;
    const png = new Promise<Uint8Array>((resolve, reject) => {
      this.#thread ??= this.#start();
      this.#thread.ref();
      this.#thread.postMessage(svg);
      this.#waiting.push({ svg, resolve, reject });
    });
    this.#drawn.set(svg, png);
    return png;
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  #start(): Worker {
    const thread = new Worker(THREAD, {
      eval: true,
      execArgv: [],
      workerData: { resvg: createRequire(import.meta.url).resolve("@resvg/resvg-js"), options: OPTIONS },
      // The collector does not see resvg's bitmaps. A small heap makes it run often enough to free them.
      resourceLimits: { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 16 },
    });
    let failure = new Error("The drawing thread was stopped");
    thread.on("message", (png: Uint8Array) => {
      this.#waiting.shift()?.resolve(png);
      if (this.#waiting.length === 0) thread.unref();
    });
    thread.on("error", (error) => (failure = error));
    thread.on("exit", () => {
      this.#thread = undefined;
      for (const { svg, reject } of this.#waiting.splice(0)) {
        this.#drawn.delete(svg);
        reject(failure);
      }
    });
    return thread;
  }
}
