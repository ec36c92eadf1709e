import type { Handle } from "./api.ts";

export const UNKNOWN = -1;

/** One message that is kept up to date. One edit is in flight at a time, and the newest state wins. */
export class Surface {
  handle: Handle | undefined;
  #shown = UNKNOWN;
  #answers = 0;
  #isPainting = false;

  /** An interaction's answer drew this revision, and gave a fresh token. */
  answered(handle: Handle, revision: number): void {
    this.handle = handle;
    this.#shown = revision;
    this.#answers++;
  }

  /** Paints until what is `wanted` shows. `paint` tells which revision it drew, or nothing if it could not. */
  async keepUp(wanted: () => number, paint: () => Promise<number | undefined>): Promise<void> {
    if (this.#isPainting) return;
    this.#isPainting = true;
    try {
      for (let target = wanted(); target > this.#shown; target = wanted()) {
        const answers = this.#answers;
        const painted = await paint();
        const wasRaced = answers !== this.#answers;
        // There is no telling whether the edit or the answer landed last, so the older is assumed.
        if (painted !== undefined) this.#shown = wasRaced ? Math.min(painted, this.#shown) : painted;
        else if (!wasRaced && wanted() <= target) return;
      }
    } finally {
      this.#isPainting = false;
    }
  }
}
