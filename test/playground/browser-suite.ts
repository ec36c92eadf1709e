import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, openPage } from "../support/browser.ts";
import { openPhone } from "../support/phone.ts";
import type { Phone } from "../support/phone.ts";

type Open = (url: string, viewport?: { width: number; height: number }) => ReturnType<typeof openPage>;

/** Tests that share one Chromium, and one `phone`. Without it they are skipped, or fail if REQUIRE_CHROMIUM is set. */
export function describeInChromium(name: string, define: (open: Open, phone: () => Promise<Phone>) => void) {
  const isSkipped = !findChromium() && !process.env["REQUIRE_CHROMIUM"];
  if (isSkipped)
    process.stderr.write(`Skipped "${name}": Chromium is not on PATH, and CHROMIUM_PATH is not set.\n`);

  describe.skipIf(isSkipped)(`${name}, in Chromium`, () => {
    let browser: Browser | undefined;
    let phone: Promise<Phone> | undefined;
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(async () => {
      await (await phone)?.close();
      await browser?.close();
    });

    const open: Open = async (url, viewport) => {
      const opened = await openPage(browser!, url, viewport);
      onTestFinished(async () => {
        const errors = [...opened.errors];
        await opened.page.close();
        expect(errors, "errors on the page").toEqual([]);
      });
      return opened;
    };
    define(open, () => (phone ??= openPhone(browser!)));
  });
}

/** For `expect.poll`: as long as a busy machine may need. */
export const PATIENTLY = { timeout: 20_000 };
