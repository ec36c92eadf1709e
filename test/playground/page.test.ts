import { createServer } from "node:http";
import type { ChatInputCommandInteraction } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { closeServer, listenOnLoopback } from "../../src/playground/simulator/loopback.ts";
import { PHONE } from "../support/browser.ts";
import { describeInChromium, PATIENTLY } from "./browser-suite.ts";
import { startTeaShop } from "./tea-shop.ts";
import { card, secret } from "./tiny-bot.ts";

describeInChromium("the page", (open) => {
  test("an ephemeral message is in its person's pane alone, until it is dismissed", async () => {
    const { page, ada, ben, cleo } = await open((await startTeaShop(secret("Hidden", "Sip"))).url);

    await ada.run("/tea brew");
    await ada.click("Sip");
    await page.reload();

    await expect.poll(() => ada.screen.innerText(), PATIENTLY).toContain("Pressed Sip");
    expect([
      await ben.region.getByRole("article").count(),
      await cleo.region.getByRole("article").count(),
    ]).toEqual([0, 0]);
    await ada.click("Dismiss message");
    await expect.poll(() => ada.privateMessages.count(), PATIENTLY).toBe(0);
  });

  test("a command is put together from menus: subcommand, user, choice, boolean and autocomplete", async () => {
    const { ada, cleo } = await open((await startTeaShop()).url);
    const pick = (name: string) => ada.suggestions.filter({ hasText: new RegExp(`^${name}`) }).click();

    await ada.click("Browse commands");
    for (const name of ["/tea pour", "@Ben", "size", "A mug", "milk", "True", "leaf"]) await pick(name);
    await ada.box.pressSequentially("Ce");
    await expect.poll(() => ada.suggestions.allInnerTexts(), PATIENTLY).toEqual(["Ceylon"]);
    await ada.box.press("ArrowDown");
    await ada.box.press("Enter");
    await ada.click("Send");

    await expect
      .poll(() => cleo.publicMessages.locator(".text").innerText(), PATIENTLY)
      .toBe("@Ben mug true ceylon");
  });

  test("an edit that lands while a button is held down does not swallow the click", async () => {
    const shop = await startTeaShop(card("Tea", "Sip"));
    const { page, ada, ben } = await open(shop.url);
    await ada.run("/tea brew");

    await ada.button("Sip").hover();
    await page.mouse.down();
    await (shop.seen[0] as ChatInputCommandInteraction).editReply(card("Cooler", "Sip"));
    await ben.region.getByText("Cooler").waitFor();
    await page.mouse.up();

    await expect.poll(() => ada.publicMessages.innerText(), PATIENTLY).toContain("Pressed Sip");
  });

  test("a select sends its choice, and drops one that failed", async () => {
    const options = [{ label: "Green", value: "g" }];
    const shop = await startTeaShop({
      flags: 32768,
      components: [{ type: 1, components: [{ type: 3, custom_id: "leaf", placeholder: "Leaf", options }] }],
    });
    const { ada, ben } = await open(shop.url);

    await ada.run("/tea brew");
    await ben.select("Green");

    await expect.poll(() => ada.publicMessages.innerText(), PATIENTLY).toContain("Picked g");

    await ada.run("/tea brew");
    const select = ben.region.getByRole("combobox", { name: "Leaf" });
    await select.waitFor();
    await shop.client.destroy();
    await ben.select("Green");
    await expect
      .poll(() => ben.region.getByRole("alert").allInnerTexts(), PATIENTLY)
      .toContain("This interaction failed");
    expect(await select.inputValue()).toBe("Leaf");
  });

  test("mistakes and a silent bot are reported where they happen", async () => {
    const shop = await startTeaShop(card("Tea", "Sip"));
    const { ada, ben } = await open(shop.url);
    const alerts = () => ada.region.getByRole("alert").allInnerTexts();
    await ben.run("/tea brew");

    await ada.run("/tea pour size:mug");
    await expect.poll(alerts, PATIENTLY).toContain('The option "guest" is required');
    expect(await ada.box.inputValue()).toBe("/tea pour size:mug");
    await shop.client.destroy();
    await ada.run("/tea brew");
    await ada.click("Sip");

    await expect
      .poll(alerts, PATIENTLY)
      .toEqual(["This interaction failed", "The application did not respond"]);
  });

  test("markdown and accents are drawn, and HTML stays text", async () => {
    const html = "<img src=x onerror=alert(1)><script>alert(2)</script>";
    const soon = Math.round(Date.now() / 1000) + 7200;
    const text = `## **Hot** ${html}\n-# \`<b>\` \\*plain\\* <t:${soon}:R>\n[link](javascript:alert(3))`;
    const { ada } = await open((await startTeaShop(card(text, "<i>Sip</i>"))).url);

    await ada.run("/tea brew");

    const message = ada.publicMessages;
    expect(await message.getByRole("heading").innerText()).toBe(`Hot ${html}`);
    expect(await message.locator("h2 strong").innerText()).toBe("Hot");
    expect(await message.locator("small").innerText()).toBe("<b> *plain* in 2 hours");
    expect(await message.getByRole("button").innerText()).toBe("<i>Sip</i>");
    expect(await message.locator("img, script, b, i, a").count()).toBe(0);
    expect(await message.locator(".container").getAttribute("style")).toContain("#3498db");
  });

  test("a phone shows one person at a time, fits 11 emoji on a line, and cuts a text at 199 nodes", async () => {
    const { ada, ben } = await open((await startTeaShop(card("🌊1️⃣▫️🇦".repeat(60)))).url, PHONE);

    await ben.run("/tea brew");

    const emoji = ben.region.locator(".emoji");
    await expect.poll(() => emoji.count(), PATIENTLY).toBe(199);
    const boxes = await emoji.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    expect(new Set(boxes.map(({ width }) => Math.round(width)))).toEqual(new Set([22]));
    expect(boxes.filter(({ top }) => top === boxes[0].top)).toHaveLength(11);
    expect(await ada.region.isVisible()).toBe(false);
  });

  test("a page from another origin can neither act, nor listen, nor reach the API", async () => {
    const shop = await startTeaShop();
    const { page, errors, ada } = await open(shop.url);
    await ada.box.fill("/tea brew");
    const [sent] = await Promise.all([page.waitForRequest("**/act"), ada.box.press("Enter")]);
    await ada.publicMessages.waitFor();
    expect(errors).toEqual([]);

    const elsewhere = createServer((_, response) => response.end("Elsewhere"));
    onTestFinished(() => closeServer(elsewhere));
    await page.goto(`http://${await listenOnLoopback(elsewhere, 0)}`);
    const outcomes = await page.evaluate(
      async ({ url, gateway, body }) => {
        const tryOpen = (source: EventTarget) =>
          new Promise((resolve) => {
            for (const outcome of ["open", "error"]) source.addEventListener(outcome, () => resolve(outcome));
          });
        await fetch(`${url}/act`, { method: "POST", mode: "no-cors", body }).catch(() => {});
        return Promise.all([tryOpen(new EventSource(`${url}/events`)), tryOpen(new WebSocket(gateway))]);
      },
      { url: shop.url, gateway: shop.apiUrl.replace("http", "ws"), body: sent.postData() },
    );

    expect(outcomes).toEqual(["error", "error"]);
    expect(shop.seen).toHaveLength(1);
    // The browser logs each refusal.
    errors.length = 0;
  });
});
