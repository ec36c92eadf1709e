import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../support/folders.ts";
import { open } from "./rows.ts";

vi.mock("@keyv/sqlite", () => {
  throw new Error("Could not locate the bindings file. Tried:\n → build/node_sqlite3.node");
});

test("a driver that cannot be loaded gives one line, with the cure", async () => {
  await expect(open(`sqlite://${scratchFolder()}/battleship.sqlite`)).rejects.toThrow(
    /^SQLite's driver.*npm rebuild sqlite3.*approve sqlite3.*$/,
  );
});
