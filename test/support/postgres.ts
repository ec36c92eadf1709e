import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { Client } from "pg";
import { afterAll, beforeAll, describe, onTestFinished, vi } from "vitest";
import { freePort } from "./ports.ts";

const run = promisify(execFile);

const PATH = (process.env["PATH"] ?? "").split(delimiter);
const PGBOUNCER = [...PATH, "/usr/sbin"].map((folder) => join(folder, "pgbouncer")).find(existsSync);
export const WITH_PGBOUNCER = Boolean(PGBOUNCER ?? process.env["REQUIRE_POSTGRES"]);

export interface Postgres {
  /** Makes an empty database and gives its URL. `options` follow CREATE DATABASE. */
  createDatabase(options?: string): Promise<string>;
  /** The same database through a PgBouncer in transaction mode, which ends with the test. */
  throughPgBouncer(url: string): Promise<string>;
  /** `immediate` is a crash: no goodbye, and recovery at the next start. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
}

/** A `describe` with a throwaway PostgreSQL server on loopback, or a visible skip where none is installed. */
export function describeWithPostgres(name: string, body: (postgres: Postgres) => void) {
  const binaries = findBinaries();
  const skipped = binaries === undefined && !process.env["REQUIRE_POSTGRES"];
  if (skipped) process.stderr.write(`Skipped "${name}": PostgreSQL is not installed.\n`);

  describe.skipIf(skipped)(`${name}`, () => {
    const cluster = new Cluster(binaries ?? "");
    beforeAll(() => {
      if (binaries === undefined)
        throw new Error("REQUIRE_POSTGRES is set, but PostgreSQL is not installed.");
      return cluster.create();
    });
    afterAll(() => cluster.destroy());
    body(cluster);
  });
}

/** Runs SQL on a connection of its own, as an administrator would. */
export async function sql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

function findBinaries() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const folders = [...PATH, ...versions.map((version) => join(debian, version, "bin"))];
  return folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))),
  );
}

class Cluster implements Postgres {
  readonly #binaries: string;
  #folder = "";
  #port = 0;
  #owner: { uid: number; gid: number } | undefined;

  constructor(binaries: string) {
    this.#binaries = binaries;
  }

  async create() {
    this.#folder = await mkdtemp(join(tmpdir(), "battleship-postgres-"));
    this.#port = await freePort();
    // PostgreSQL will not run as root.
    if (process.getuid?.() === 0) {
      const id = async (flag: string) => Number((await run("id", [flag, "postgres"])).stdout);
      this.#owner = { uid: await id("-u"), gid: await id("-g") };
      await chown(this.#folder, this.#owner.uid, this.#owner.gid);
    }
    await this.#run(
      "initdb",
      "--username=postgres",
      "--auth=trust",
      "--encoding=UTF8",
      "--no-locale",
      "--no-sync",
    );
    await this.start();
  }

  async createDatabase(options = "") {
    const server = `postgres://postgres@127.0.0.1:${this.#port}`;
    const name = `test_${randomUUID().replaceAll("-", "")}`;
    await sql(`${server}/postgres`, `CREATE DATABASE ${name} ${options}`);
    return `${server}/${name}`;
  }

  async throughPgBouncer(url: string) {
    const port = await freePort();
    const settings = [
      "[databases]",
      `* = host=127.0.0.1 port=${this.#port} user=postgres`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = any",
      "pool_mode = transaction",
    ];
    await writeFile(join(this.#folder, "pgbouncer.ini"), settings.join("\n"));
    const child = spawn(PGBOUNCER ?? "pgbouncer", ["pgbouncer.ini"], {
      cwd: this.#folder,
      stdio: "ignore",
      ...this.#owner,
    });
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await closed;
    });
    const pooled = url.replace(`:${this.#port}/`, `:${port}/`);
    await vi.waitFor(() => sql(pooled, "SELECT"), { timeout: 30_000 });
    return pooled;
  }

  async start() {
    const options = `-p ${this.#port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
    await this.#run("pg_ctl", "start", "--log=server.log", `--options=${options}`);
  }

  async stop(mode = "fast") {
    await this.#run("pg_ctl", "stop", `--mode=${mode}`);
  }

  async destroy() {
    if (!this.#folder) return;
    if (existsSync(join(this.#folder, "data", "postmaster.pid"))) await this.stop("immediate");
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #run(program: string, ...args: string[]) {
    await run(join(this.#binaries, program), [...args, "--pgdata=data"], {
      cwd: this.#folder,
      ...this.#owner,
    });
  }
}
