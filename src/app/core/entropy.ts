import { createCipheriv, createHmac, randomBytes } from "node:crypto";
import type { Random } from "../../game/random.ts";

// A seabattle deal draws thousands of numbers, so they are fetched in bulk.
const BATCH = 4096;

function drawnFrom(refill: () => Buffer): Random {
  let bytes = refill();
  let offset = 0;
  return () => {
    if (offset === BATCH) [bytes, offset] = [refill(), 0];
    offset += 4;
    return bytes.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

export function secureRandom(): Random {
  return drawnFrom(() => randomBytes(BATCH));
}

/** The same stream for the same secret and label, and unguessable without the secret. */
export function keyedRandom(secret: string, label: string): Random {
  const key = createHmac("sha256", secret).update(label).digest();
  const cipher = createCipheriv("aes-256-ctr", key, Buffer.alloc(16));
  return drawnFrom(() => cipher.update(Buffer.alloc(BATCH)));
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}
