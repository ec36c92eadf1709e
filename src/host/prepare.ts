import { setTimeout as sleep } from "node:timers/promises";
import { type APIApplication, DiscordAPIError, REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { commandDefinitions } from "../commands/router.ts";
import { portalWarnings } from "../discord/rest/application.ts";
import { reasonOf, REJECTED } from "../discord/gateway/connection.ts";
import { LoginError } from "../discord/gateway/login-error.ts";
import { register, unregister } from "../discord/rest/registration.ts";
import type { Database } from "../store/database.ts";

/** The row that names the server with a copy of the command, since Discord lists those only server by server. */
const COPY_KEY = "host:command-guild";
const PATIENCE_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 10 * 60_000;

export interface Preparation {
  readonly guildId?: string | undefined;
  readonly database: Database;
  readonly logger: Logger;
}

/**
 * Checks the application's settings and registers the command. This comes before the login, since Discord
 * rations those. It rejects only if the host must change something: a passing failure or a long wait is left
 * to the background, so that the games go on with the command that Discord already has.
 */
export async function prepareApplication(
  rest: REST,
  options: Preparation,
  signal: AbortSignal,
): Promise<void> {
  const { logger } = options;

  function retry(err: unknown, waitMs: number): void {
    if (signal.aborted) return;
    if (err instanceof LoginError) return logger.error(err.message);
    logger.warn({ reason: reasonOf(err) }, `Could not register /battleship: next try in ${waitMs / 1000} s`);
    sleep(waitMs, undefined, { signal })
      .then(() => attempt(rest, options))
      .catch((error: unknown) => retry(error, Math.min(2 * waitMs, MAX_RETRY_MS)));
  }

  const first = attempt(rest, options);
  await Promise.race([first, sleep(PATIENCE_MS, undefined, { ref: false })]).catch((error: unknown) => {
    if (error instanceof LoginError) throw error;
  });
  first.catch((error: unknown) => retry(error, FIRST_RETRY_MS));
}

/** Rejects only if Discord rejects the token. For a process that may stand by, and so have a working one stopped. */
export async function checkToken(token: string, api: string | undefined): Promise<void> {
  const rest = new REST({ ...(api && { api }), retries: 0, timeout: PATIENCE_MS }).setToken(token);
  await readApplication(rest).catch((error: unknown) => {
    if (error instanceof LoginError) throw error;
  });
}

async function readApplication(rest: REST): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication()).catch((error: unknown) => {
    throw error instanceof DiscordAPIError && error.status === 401 ? new LoginError(REJECTED) : error;
  })) as APIApplication;
}

async function attempt(rest: REST, { guildId, database, logger }: Preparation): Promise<void> {
  const application = await readApplication(rest);
  for (const warning of portalWarnings(application)) logger.warn(warning);

  if (await register(rest, application.id, commandDefinitions(), guildId)) {
    logger.info({ guildId }, "Registered /battleship");
  }
  const before = await database.get(COPY_KEY);
  if (before === guildId) return;
  if (before !== undefined) await unregister(rest, application.id, before);
  await database.commit([{ key: COPY_KEY, before, after: guildId }]);
}
