import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Asset {
  readonly type: string;
  readonly content: string | Buffer;
  /** Whether it comes from a package, and so does not change under a developer's hands. */
  readonly isFixed?: boolean;
}

const STATIC: Readonly<Record<string, readonly [file: string, type: string]>> = {
  "/": ["index.html", "text/html"],
  "/layout.css": ["layout.css", "text/css"],
  "/message.css": ["message.css", "text/css"],
};

const IS_BUILT = import.meta.url.endsWith(".js");

/** The build copies what the page needs from a package, which a host therefore need not install. */
function folderOf(copy: string, name: string, within = ""): string {
  if (IS_BUILT) return fileURLToPath(new URL(`page/${copy}`, import.meta.url));
  return join(dirname(createRequire(import.meta.url).resolve(name)), within);
}

const FONT = folderOf("font", "@fontsource-variable/noto-sans");

const PACKAGED: readonly (readonly [path: RegExp, folder: string, type: string])[] = [
  [/^\/emoji\/([\da-f-]{2,100}\.svg)$/, folderOf("emoji", "@discordapp/twemoji", "svg"), "image/svg+xml"],
  [/^\/font\/(index\.css)$/, FONT, "text/css"],
  [/^\/font\/(files\/[a-z-]{1,100}\.woff2)$/, FONT, "font/woff2"],
];

/** One of the page's files, by its path in a URL. */
export async function readAsset(path: string): Promise<Asset | undefined> {
  try {
    return await find(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

async function find(path: string): Promise<Asset | undefined> {
  const known = STATIC[path];
  if (known) return { type: known[1], content: await read(`static/${known[0]}`) };

  for (const [pattern, folder, type] of PACKAGED) {
    const file = pattern.exec(path)?.[1];
    if (file) return { type, content: await readFile(join(folder, file)), isFixed: true };
  }

  const script = /^\/([a-z-]+)\.[jt]s$/.exec(path)?.[1];
  if (script === undefined) return undefined;
  return { type: "text/javascript", content: IS_BUILT ? await read(`${script}.js`) : await compile(script) };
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
