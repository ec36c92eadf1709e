// The last step of the build: gives the playground's page its styles, its font and the emoji that the bot uses.
// Any other emoji, as typed in its chat, is left to the system's font.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const PAGE = "dist/playground/page";

/** @type {(name: string) => string} */
const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(name));

/** @type {(from: string, to: string, isWanted: (file: string) => boolean) => void} */
function copy(from, to, isWanted) {
  for (const file of readdirSync(from).filter(isWanted)) cpSync(join(from, file), join(PAGE, to, file));
}

const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".ts"),
);
const source = sources.map((file) => readFileSync(join("src", file), "utf8")).join("");

/** @type {(file: string) => boolean} Twemoji's files are named by code points. The grids compute their labels. */
function isUsed(file) {
  const emoji = String.fromCodePoint(...file.split("-").map((hex) => parseInt(hex, 16)));
  return /^(\p{Regional_Indicator}|\d\u20e3)$/u.test(emoji) || source.includes(emoji);
}

const [emoji, font] = [folderOf("@discordapp/twemoji"), folderOf("@fontsource-variable/noto-sans")];
copy("src/playground/page/static", "static", () => true);
copy(join(emoji, "svg"), "emoji", isUsed);
copy(join(emoji, ".."), "emoji", (file) => file.startsWith("LICENSE"));
copy(font, "font", (file) => ["index.css", "LICENSE"].includes(file));
copy(join(font, "files"), "font/files", (file) => file.endsWith("-wght-normal.woff2"));
