import { createHmac } from "node:crypto";
import { unrankings } from "../../store/records/marks.ts";
import { secrets } from "../../store/records/players.ts";
import type { Ref } from "../../store/table.ts";
import { newSecret } from "./entropy.ts";
import type { ActionContext } from "./app.ts";

const HASH_LENGTH = 32;

/** Made when it is first needed, so one transaction must not ask for it twice at once. */
export async function secretOf({ records }: ActionContext): Promise<string> {
  const stored = await records.get(secrets.at("marks"));
  const secret = stored ?? newSecret();
  if (!stored) records.put(secrets.at("marks"), secret);
  return secret;
}

/** Knows the same ids again, and names nobody. Its parts include its purpose and server, so no two marks match. */
export async function keyedHash(context: ActionContext, ...parts: (string | number)[]): Promise<string> {
  const secret = await secretOf(context);
  return createHmac("sha256", secret).update(parts.join(":")).digest("hex").slice(0, HASH_LENGTH);
}

export async function unrankingOf(
  context: ActionContext,
  guildId: string,
  playerId: string,
): Promise<Ref<true>> {
  return unrankings.at(guildId, await keyedHash(context, "unranking", guildId, playerId));
}

export async function isUnranked(
  context: ActionContext,
  guildId: string | undefined,
  playerId: string,
): Promise<boolean> {
  if (guildId === undefined || !(await context.records.get(secrets.at("marks")))) return false;
  return (await context.records.get(await unrankingOf(context, guildId, playerId))) ?? false;
}
