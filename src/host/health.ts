import { once } from "node:events";
import { createServer } from "node:http";
import type { Database } from "../store/database.ts";
import { HostError } from "./host-error.ts";
import { type BotStatus, createMetrics, type Metrics } from "./metrics.ts";

export interface HealthOptions {
  readonly host: string;
  readonly port: number;
  readonly bot: BotStatus;
  readonly database: Pick<Database, "count">;
}

export interface Health {
  readonly onAnswer: Metrics["onAnswer"];
  readonly close: () => Promise<void>;
}

interface Answer {
  readonly status: number;
  readonly text: string;
  readonly type?: string;
}

export async function serveHealth({ host, port, bot, database }: HealthOptions): Promise<Health> {
  const { registry, onAnswer } = createMetrics(bot);

  async function answer(path: string | undefined): Promise<Answer> {
    switch (path) {
      case "/health":
        return readiness(bot, database);
      case "/metrics":
        return { status: 200, text: await registry.metrics(), type: registry.contentType };
      default:
        return { status: 404, text: "Try /health or /metrics.\n" };
    }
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
        ? `HEALTH_PORT ${port} is taken by another program.`
        : `Cannot listen at HEALTH_HOST on HEALTH_PORT ${port} (${code}).`,
    );
  });

  return {
    onAnswer,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function readiness(bot: BotStatus, database: HealthOptions["database"]): Promise<Answer> {
  if (!bot.isReady()) return { status: 503, text: "not connected to Discord\n" };
  try {
    // Unlike a `get`, a count is never answered from a cache.
    await database.count({ from: "", to: "" });
    return { status: 200, text: "ready\n" };
  } catch {
    return { status: 503, text: "the database does not answer\n" };
  }
}
