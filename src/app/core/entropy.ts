import { randomBytes } from "node:crypto";
import type { Random } from "../../game/random.ts";

// A seabattle deal draws thousands of numbers, so they are fetched in bulk.
const BATCH = 4096;

export function secureRandom(): Random {
  let bytes = randomBytes(BATCH);
  let offset = 0;
  return () => {
    if (offset === BATCH) [bytes, offset] = [randomBytes(BATCH), 0];
    offset += 4;
    return bytes.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}
