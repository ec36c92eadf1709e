import type { APIGatewaySessionStartLimit as Allowance } from "discord.js";

/** Never spent, since the last one costs the token. */
const RESERVE = 10;

/**
 * How many milliseconds a shard waits before it logs in. Discord resets the token of a bot that uses up a day's
 * logins, so once half are gone the rest are spread over what remains of the day. Discord keeps the count, which
 * makes this hold however often the process is restarted.
 */
export function waitBeforeLogin({ total, remaining, reset_after }: Allowance, shardCount: number): number {
  if (remaining > total / 2) return 0;
  const rounds = Math.floor((remaining - RESERVE) / shardCount);
  return Math.ceil(reset_after / Math.max(1, rounds + 1));
}
