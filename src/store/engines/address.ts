import { resolve } from "node:path";
import { StorageError } from "../database.ts";

export type Address =
  | { readonly engine: "sqlite"; readonly path: string }
  | { readonly engine: "postgres"; readonly url: string };

/** A refusal never repeats the URL, which may hold a password. */
export function parseAddress(url: string): Address {
  const path = /^sqlite:\/\/(.*[^/\\])$/i.exec(url)?.[1];
  if (path === ":memory:") throw new StorageError("SQLite needs a file, so that games outlast a restart.");
  // Windows paths are written sqlite:///C:/… as often as sqlite://C:/…
  if (path !== undefined) return { engine: "sqlite", path: path.replace(/^\/(?=[a-z]:[/\\])/i, "") };

  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new StorageError(
      "A database URL looks like sqlite://data/battleship.sqlite or postgres://user:password@host/database.",
    );
  }
  // A socket's URL has no host, which pg allows and the URL standard does not.
  if (!URL.canParse(url.replace("@/", "@localhost/")) || url.includes("#")) {
    throw new StorageError(
      "The PostgreSQL URL is malformed. Check its port, and percent-encode any # / or ? in the password.",
    );
  }
  return { engine: "postgres", url };
}

/** Where a database is, without its user and password. */
export function describeAddress(address: Address): string {
  if (address.engine === "sqlite") return resolve(address.path);
  const { host, pathname } = new URL(address.url.replace("@/", "@localhost/"));
  return `postgres://${host}${pathname}`;
}
