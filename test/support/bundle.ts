import { createHash, randomUUID } from "node:crypto";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const keepSourceUrls: Plugin = {
  name: "keep-source-urls",
  setup: (builder) =>
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
    })),
};

const built = new Map<string, Promise<string>>();

/** Builds a program into one file, which starts in a fifth of the time that its hundreds of modules take. */
export function bundle(entry: string) {
  if (!built.has(entry)) built.set(entry, buildOnce(entry));
  return built.get(entry)!;
}

async function buildOnce(entry: string) {
  const source = join(ROOT, entry);
  const file = join(
    ROOT,
    "node_modules/.cache/bundles",
    `${createHash("sha256").update(source).digest("hex")}.mjs`,
  );
  // Another worker may be starting the file at this moment.
  const draft = `${file}.${randomUUID()}`;
  await build({
    entryPoints: [source],
    outfile: draft,
    bundle: true,
    platform: "node",
    format: "esm",
    // These find files of their own, or are optional.
    external: ["@keyv/sqlite", "esbuild", "tinypool", "zlib-sync", "pg-native"],
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url), __dirname = ".";',
    },
    plugins: [keepSourceUrls],
  });
  renameSync(draft, file);
  return file;
}
