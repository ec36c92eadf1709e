const DISCORD_EPOCH = 1_420_070_400_000;

/** Real time plus an offset, so that a test can skip a week while its sockets and timers stay real. */
export class Clock {
  readonly #source: () => number;
  #offset = 0;
  #serial = 0;

  constructor(source = (): number => Date.now()) {
    this.#source = source;
  }

  readonly now = (): number => this.#source() + this.#offset;

  advance(ms: number): void {
    this.#offset += ms;
  }

  /** An id that carries this clock's time, as a Discord id carries its creation time. */
  snowflake(): string {
    this.#serial = (this.#serial + 1) % 2 ** 22;
    return String((BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n) | BigInt(this.#serial));
  }
}
