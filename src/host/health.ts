import { once } from "node:events";
import { createServer } from "node:http";
import type { Registry } from "prom-client";
import type { Bot } from "./bot.ts";
import type { Listener } from "./config.ts";
import type { Database } from "../store/database.ts";
import { HostError } from "./host-error.ts";

export interface HealthOptions extends Listener {
  readonly bot: Pick<Bot, "isReady" | "outage"> & { isStandingBy(): boolean };
  readonly database: Pick<Database, "count">;
  /** Without one there is no `/metrics`. */
  readonly registry?: Registry;
}

interface Answer {
  readonly status: number;
  readonly text: string;
  readonly type?: string;
}

/** Resolves to the function that closes it. */
export async function serveHealth(options: HealthOptions): Promise<() => Promise<void>> {
  const { setting, host, port, registry } = options;

  async function answer(path: string | undefined): Promise<Answer> {
    if (path === "/health" || path === "/") {
      // Healthy, so that a platform goes on to stop the process that this one waits for.
      if (options.bot.isStandingBy()) return { status: 200, text: "standing by\n" };
      const problem = await findProblem(options);
      return { status: problem ? 503 : 200, text: `${problem ?? "ready"}\n` };
    }
    if (path === "/metrics" && registry)
      return { status: 200, text: await registry.metrics(), type: registry.contentType };
    return { status: 404, text: "Try /health.\n" };
  }

  const server = createServer((request, response) => {
    answer(request.url?.split("?")[0]).then(
      ({ status, text, type = "text/plain" }) =>
        response.writeHead(status, { "content-type": type }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new HostError(
      code === "EADDRINUSE"
        ? `${setting} ${port} is taken by another program.`
        : `Cannot listen at HEALTH_HOST on ${setting} ${port} (${code}).`,
    );
  });

  return async () => {
    server.close().closeAllConnections();
    await once(server, "close");
  };
}

async function findProblem({ bot, database }: HealthOptions): Promise<string | undefined> {
  if (!bot.isReady()) return "not connected to Discord";
  // Unlike a `get`, a count is never answered from a cache.
  return database.count({ from: "", to: "" }).then(
    () => bot.outage(),
    () => "the database does not answer",
  );
}
