import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { HostError } from "./host-error.ts";

/** Settings by name. A blank one is absent. */
export type Environment = Readonly<Record<string, string>>;

/** The real environment, over a `.env` file if there is one. `process.env` itself is left alone. */
export function readEnvironment(file: string, real: NodeJS.ProcessEnv): Environment {
  const saved = Object.entries(parse(unquoteLines(readText(file)))).map(([name, value]) => [
    name.toUpperCase(),
    value,
  ]);
  const merged: NodeJS.ProcessEnv = { ...Object.fromEntries(saved), ...real };
  const tidied = Object.entries(merged).map(([name, value = ""]) => [name, tidy(value)]);
  return Object.fromEntries(tidied.filter(([, value]) => value !== ""));
}

function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Python's virtual environments are often folders named .env.
    if (code === "ENOENT" || code === "EISDIR") return "";
    throw new HostError(`Cannot read ${file} (${code}).`);
  }
}

/** Notepad and PowerShell save UTF-16, where ASCII text has a zero in every other byte. */
function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return "utf-16le";
  if (bytes[0] === 0xfe || bytes[0] === 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** The Windows command prompt keeps the quotes of `echo "NAME=value" > .env`. */
function unquoteLines(text: string): string {
  return text.replaceAll(/^[ \t]*(["'])(\w+=.*)\1[ \t]*$/gm, "$2");
}

/** Drops what comes with a paste: invisible characters, spaces, and quotes that nobody has removed. */
function tidy(value: string): string {
  const visible = value.replaceAll(/\p{Cf}/gu, "").trim();
  return visible.replace(/^["'“”„‘’](.*)["'“”‘’]$/, "$1").trim();
}
