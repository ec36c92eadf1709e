import { readFileSync } from "node:fs";
import { detect } from "chardet";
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

export function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return visible(new TextDecoder(detect(bytes) ?? undefined).decode(bytes));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Python's virtual environments are often folders named .env.
    if (code === "ENOENT" || code === "EISDIR") return "";
    throw new HostError(`Cannot read ${file} (${code}).`);
  }
}

/** The Windows command prompt keeps the quotes of `echo "NAME=value" > .env`. */
function unquoteLines(text: string): string {
  return text.replaceAll(/^[ \t]*(["'])(\w+=.*)\1[ \t]*$/gm, "$2");
}

/** Drops what comes with a paste: invisible characters, spaces, and quotes that nobody has removed. */
function tidy(value: string): string {
  return visible(value)
    .trim()
    .replace(/^["'“”„‘’](.*)["'“”‘’]$/, "$1")
    .trim();
}

/** PowerShell's `>>` leaves a NUL after each letter that it adds to a plain file. */
function visible(text: string): string {
  return text.replaceAll(/\p{Cf}/gu, "").replaceAll("\0", "");
}
