import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readEnvironment } from "../../src/host/environment.ts";
import { findMisplacedToken } from "../../src/host/misplaced-token.ts";
import { scratchFolder } from "../support/folders.ts";

function read(content: string | Buffer, real = {}) {
  const file = `${scratchFolder()}/.env`;
  writeFileSync(file, content);
  return readEnvironment(file, real);
}

const PLAIN = "DISCORD_TOKEN=abc.def\nLOG_LEVEL=warn\n";

test.each([
  ["plainly", PLAIN],
  ["with a byte-order mark", `\ufeff${PLAIN}`],
  ["as UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
  ["as UTF-16 without a mark", Buffer.from(PLAIN, "utf16le")],
  [
    "with a line added by PowerShell",
    Buffer.concat([Buffer.from("LOG_LEVEL=warn\r\n"), Buffer.from("DISCORD_TOKEN=abc.def\r\n", "utf16le")]),
  ],
  ["as big-endian UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16()],
  ["with Windows line ends", PLAIN.replaceAll("\n", "\r\n")],
  ["with quotes", `DISCORD_TOKEN="abc.def"\nLOG_LEVEL='warn'`],
  ["with curly quotes", "DISCORD_TOKEN=“abc.def”\nLOG_LEVEL=‘warn’"],
  ["by the command prompt's echo", '"DISCORD_TOKEN=abc.def" \r\n"LOG_LEVEL=warn" \r\n'],
  ["with stray spaces", '  DISCORD_TOKEN = " abc.def " \n   \nLOG_LEVEL=\twarn\u00a0'],
  ["with an invisible character", "DISCORD_TOKEN=\u200babc.def\nLOG_LEVEL=warn"],
  ["with blank values", `HEALTH_PORT=\nSHARD_COUNT= \n${PLAIN}DATABASE_URL=""`],
  ["as a shell script", "# Mine\nexport DISCORD_TOKEN=abc.def # secret\nexport LOG_LEVEL=warn"],
  ["in lower case", PLAIN.toLowerCase()],
])("a file saved %s gives the same settings", (_, content) => {
  expect(read(content)).toEqual({ DISCORD_TOKEN: "abc.def", LOG_LEVEL: "warn" });
});

test("the real environment wins, even when blank, and loses the quotes that Docker leaves", () => {
  expect(read(PLAIN, { DISCORD_TOKEN: '"real"', LOG_LEVEL: "" })).toEqual({ DISCORD_TOKEN: "real" });
});

test("a missing file, or a folder of that name, adds nothing", () => {
  const file = `${scratchFolder()}/.env`;
  expect(readEnvironment(file, {})).toEqual({});
  mkdirSync(file);
  expect(readEnvironment(file, {})).toEqual({});
});

test.each(["utf8", "latin1"] as const)("a folder's name keeps its accents in %s", (encoding) => {
  const saved = Buffer.from("DATABASE_URL=sqlite://données/games.sqlite", encoding);
  expect(read(saved)).toEqual({ DATABASE_URL: "sqlite://données/games.sqlite" });
});

const TOKEN = `${"A".repeat(24)}.SECRET.${"B".repeat(38)}`;

test.each([
  [".env.txt", "DISCORD_TOKEN=SECRET", {}, "token in .env.txt, but the bot reads only"],
  ["env", TOKEN, {}, "token in env,"],
  [".env.example", `DISCORD_TOKEN=${TOKEN}`, {}, "token in .env.example,"],
  [".env", "BOT_TOKEN=SECRET", {}, "BOT_TOKEN is set, but"],
  [".env", `DISCORD_TOKN=${TOKEN}`, {}, "DISCORD_TOKN is set, but"],
  [".env", "", { TOKEN: "SECRET" }, "TOKEN is set, but"],
  [".env", TOKEN, {}, "its line must begin with"],
  [".env", `${TOKEN}=${TOKEN}`, {}, "its line must begin with"],
  [".env", `# DISCORD_TOKEN=${TOKEN}`, {}, "its line must begin with"],
  [".env", "DISCORD_TOKEN=SECRET", { DISCORD_TOKEN: "" }, "A blank DISCORD_TOKEN in the environment hides"],
  [".env.example", "DISCORD_TOKEN=", { GITHUB_TOKEN: "SECRET" }, "nowhere"],
])("a misplaced token is named by its place, never its value: %s %#", (file, content, real, words) => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/${file}`, content);
  const advice = findMisplacedToken(folder, real) ?? "nowhere";

  expect(advice).toContain(words);
  expect(advice).not.toContain("SECRET");
});
