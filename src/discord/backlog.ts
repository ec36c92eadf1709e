/** How long the event loop has worked and rested so far, in milliseconds. */
export type LoopTimes = () => { readonly active: number; readonly idle: number };

/** A rest cancels this much work, so strain builds only while the process works over 95% of the time. */
const REST_WEIGHT = 19;
/** Bounded, so that a long spell of work is soon forgotten. */
const MAX_STRAIN = 2000;

/** A wait that is longer than this counts as evidence of a queue. */
const LONG_WAIT = 100;
/** One pause makes a few interactions late. It takes a queue to make this many late. */
const EVIDENCE = 300;

/**
 * Tells how long interactions wait before the bot reads them. When the processor is what runs short, the queue
 * is in the gateway's socket, where nothing can count it, and shows only in the age of what comes out.
 */
export class Backlog {
  readonly #loopTimes: LoopTimes;
  #loop: ReturnType<LoopTimes>;
  #strain = 0;
  /** The age of an interaction that did not wait: its travel time, plus however wrong the host's clock is. */
  #usualAge = Infinity;
  #evidence = 0;

  constructor(loopTimes: LoopTimes = () => performance.eventLoopUtilization()) {
    this.#loopTimes = loopTimes;
    this.#loop = loopTimes();
  }

  /** 1 while the processor has time to spare, falling to 0 over two seconds in which it has none. */
  get slack(): number {
    return 1 - this.#strain / MAX_STRAIN;
  }

  /** Given each interaction's age as it is read, says how much of that was spent in the queue. */
  waitOf(age: number): number {
    const loop = this.#loopTimes();
    const effort = loop.active - this.#loop.active - REST_WEIGHT * (loop.idle - this.#loop.idle);
    this.#loop = loop;
    this.#strain = Math.min(Math.max(this.#strain + effort, 0), MAX_STRAIN);
    // A process with time to spare has no queue, so an old interaction then means a slow network or a changed clock.
    this.#usualAge = this.#strain === 0 ? age : Math.min(age, this.#usualAge);

    const wait = Math.min(age - this.#usualAge, this.#strain);
    this.#evidence = Math.min(Math.max(this.#evidence + (wait > LONG_WAIT ? 1 : -1), 0), EVIDENCE);
    return this.#evidence === EVIDENCE ? wait : 0;
  }
}
