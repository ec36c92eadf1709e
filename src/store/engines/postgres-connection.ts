import { DatabaseError, Pool } from "pg";
import { StorageError } from "../database.ts";

/** How the bot's connections show in `pg_stat_activity`. */
export const APPLICATION_NAME = "battleship-bot";

const TIMEOUT_MS = 5000;

export function createPool(url: string, statementMs = TIMEOUT_MS): Pool {
  const pool = new Pool({
    connectionString: url,
    min: 1,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    // The server gives up first, which leaves no doubt. The client's limit is for a server gone silent.
    statement_timeout: statementMs,
    query_timeout: statementMs + 2000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, whatever its types say.
    onConnect: async (client) => {
      client.on("error", ignore);
      // Not the pool's option, which a name in the URL would override: `copy` finds a running bot by it.
      await client.query(
        `SET application_name = '${APPLICATION_NAME}'; SET default_transaction_isolation = 'read committed'`,
      );
    },
  });
  pool.on("error", ignore);
  return pool;
}

/** A broken connection fails its query and leaves the pool. Unheard, its event would end the process. */
function ignore(): void {}

/** True when the server itself turned the statement down, as opposed to the connection breaking. */
export function wasRefused(error: unknown): boolean {
  // Classes 08 and 57P are the server's last words on a connection, which can follow a commit.
  return error instanceof DatabaseError && !/^(08|57P)/.test(error.code ?? "");
}

/** The cause is left behind, since its details can quote a row. So can the messages of a few classes. */
export function postgresFailure(error: unknown, inDoubt = false): StorageError {
  if (error instanceof StorageError) return error;
  const { code, message } = error as Partial<DatabaseError>;
  const safe = message && !/^(22|23|P0)/.test(code ?? "");
  const cause = safe ? message : `error ${code}`;
  return new StorageError(`Cannot use the PostgreSQL database: ${cause}.`, { inDoubt });
}
