import { DatabaseError, Pool } from "pg";
import { StorageError } from "../database.ts";

export const TIMEOUT_MS = 5000;

export function createPool(url: string, queryMs = TIMEOUT_MS + 2000): Pool {
  const pool = new Pool({
    connectionString: url,
    fallback_application_name: "battleship-bot",
    min: 1,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    // The server gives up first, which leaves no doubt. The client's limit is for a server gone silent.
    query_timeout: queryMs,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, whatever its types say.
    onConnect: async (client) => {
      client.on("error", ignore);
      // Not as start-up parameters, which PgBouncer refuses. It may also run a later query in another session,
      // so `battleship_commit` relies on neither.
      await client.query(
        `SET statement_timeout = ${TIMEOUT_MS}; SET default_transaction_isolation = 'read committed'`,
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
