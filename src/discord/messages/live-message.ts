import type { Audience, EditableMessage } from "../rest/messages.ts";

/** The revision of a message whose content is in doubt. */
export const UNKNOWN = -1;

/** One message that is kept up to date. One edit is in flight at a time, and the newest update wins. */
export class LiveMessage<A extends Audience, Update extends { readonly revision: number }> {
  message: EditableMessage<A> | undefined;
  latest: Update | undefined;
  #shown = UNKNOWN;
  #answers = 0;
  #awaitedAnswers = 0;
  /** The revision of an edit that ended while an answer was awaited, and so may have landed on top of it. */
  #crossed = Infinity;
  #isPainting = false;
  #painting: Promise<void> | undefined;

  /** Whether it is known to show the latest update. */
  get isCurrent(): boolean {
    return this.#shown >= (this.latest?.revision ?? 0);
  }

  /** Actions that take turns under different keys may report out of order. */
  offer(update: Update): void {
    if (update.revision >= (this.latest?.revision ?? UNKNOWN)) this.latest = update;
  }

  /** An interaction's answer is on its way to this message, so no edit is made until the result is called. */
  expectAnswer(): () => void {
    this.#awaitedAnswers++;
    return () => {
      if (--this.#awaitedAnswers === 0) this.#crossed = Infinity;
    };
  }

  /** An interaction's answer drew this revision, and gave a fresh token. */
  answered(message: EditableMessage<A>, revision: number): void {
    this.message = message;
    this.#shown = Math.min(revision, this.#crossed);
    this.#answers++;
  }

  /** Has the next `keepUp` paint it, although the revision is the same. */
  invalidate(): void {
    this.#shown = UNKNOWN;
  }

  /** Resolves once the painting that is under way has ended, well or badly. */
  async settled(): Promise<void> {
    await this.#painting?.catch(() => undefined);
  }

  /** Paints until the latest update shows. `paint` tells which update it drew, or nothing if it could not. */
  async keepUp(paint: (latest: () => Update) => Promise<Update | undefined>): Promise<void> {
    if (!this.#isPainting) await (this.#painting = this.#paintAll(paint));
  }

  async #paintAll(paint: (latest: () => Update) => Promise<Update | undefined>): Promise<void> {
    this.#isPainting = true;
    try {
      for (let target = this.latest; target && this.#needs(target); target = this.latest) {
        const [answers, first] = [this.#answers, target];
        const painted = await paint(() => this.latest ?? first);
        if (painted && this.#awaitedAnswers > 0) this.#crossed = painted.revision;
        const wasRaced = answers !== this.#answers;
        // There is no telling whether the edit or the answer landed last, so the older is assumed.
        if (painted) this.#shown = wasRaced ? Math.min(painted.revision, this.#shown) : painted.revision;
        else if (!wasRaced && this.latest === target) return;
      }
    } finally {
      this.#isPainting = false;
    }
  }

  #needs({ revision }: Update): boolean {
    return this.#awaitedAnswers === 0 && revision > this.#shown;
  }
}
