import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startHosting } from "./hosting.ts";

test("without the picture library's binary the bot says so once, and plays in emoji", async () => {
  const { cwd, ada, start } = await startHosting();
  writeFileSync(
    `${cwd}/no-resvg.cjs`,
    `const { dlopen } = process;
     process.dlopen = (module, file) => dlopen(module, file.includes("resvg") ? "missing.node" : file);`,
  );
  const bot = await start({ NODE_OPTIONS: "--require ./no-resvg.cjs" });

  await ada.run("settings", { theme: "picture" });
  await ada.run("solo");
  expect(await ada.click("Ready")).toMatchObject({ pictures: [], text: expect.stringContaining("🟦") });
  const complaints = (await bot.stop()).stderr.split("\n").filter((line) => /picture/i.test(line));
  expect(complaints).toEqual([expect.stringContaining("npm install --include=optional")]);
});
