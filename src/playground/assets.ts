import { readFile } from "node:fs/promises";

export interface Asset {
  readonly type: string;
  readonly text: string;
}

const STATIC: Readonly<Record<string, readonly [file: string, type: string]>> = {
  "/": ["index.html", "text/html"],
  "/layout.css": ["layout.css", "text/css"],
  "/message.css": ["message.css", "text/css"],
};

const IS_BUILT = import.meta.url.endsWith(".js");

/** One of the page's files, by its path in a URL. */
export async function readAsset(path: string): Promise<Asset | undefined> {
  const known = STATIC[path];
  if (known) return { type: known[1], text: await read(`static/${known[0]}`) };

  const script = /^\/([a-z-]+)\.[jt]s$/.exec(path)?.[1];
  if (script === undefined) return undefined;
  try {
    return { type: "text/javascript", text: IS_BUILT ? await read(`${script}.js`) : await compile(script) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function read(file: string): Promise<string> {
  return readFile(new URL(`page/${file}`, import.meta.url), "utf8");
}

/** Run from source, as under vitest or tsx, there is no build, but the development tools are at hand. */
async function compile(script: string): Promise<string> {
  const source = await read(`${script}.ts`);
  const { transform } = await import("esbuild");
  return (await transform(source, { loader: "ts" })).code;
}
