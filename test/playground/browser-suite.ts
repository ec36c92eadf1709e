import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, openPage } from "../support/browser.ts";

type Open = (url: string, viewport?: { width: number; height: number }) => ReturnType<typeof openPage>;

/** Tests that share one Chromium. Without it they are skipped, or fail if REQUIRE_CHROMIUM is set. */
export function describeInChromium(name: string, define: (open: Open) => void) {
  const isSkipped = !findChromium() && !process.env["REQUIRE_CHROMIUM"];
  if (isSkipped)
    process.stderr.write(`Skipped "${name}": Chromium is not on PATH, and CHROMIUM_PATH is not set.\n`);

  describe.skipIf(isSkipped)(`${name}, in Chromium`, () => {
    let browser: Browser | undefined;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());

    define(async (url, viewport) => {
      const opened = await openPage(browser!, url, viewport);
      onTestFinished(async () => {
        const errors = [...opened.errors];
        await opened.page.close();
        expect(errors, "errors on the page").toEqual([]);
      });
      return opened;
    });
  });
}

/** For `expect.poll`: as long as a busy machine may need. */
export const PATIENTLY = { timeout: 20_000 };
