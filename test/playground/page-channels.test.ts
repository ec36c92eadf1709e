import { messageLink, Routes } from "discord.js";
import type { ChatInputCommandInteraction } from "discord.js";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { describeInChromium, PATIENTLY } from "./browser-suite.ts";
import { startTeaShop } from "./tea-shop.ts";
import { card } from "./tiny-bot.ts";

describeInChromium("the page on a phone", (open) => {
  test("explains itself, takes a greeting as chat, and keeps the person and the background over a reload", async () => {
    const shop = await startTeaShop();
    const { page, ada, ben } = await open(shop.url, PHONE);
    expect(await ada.region.innerText()).toContain("You play all three people");

    await ben.run("tea");
    await ben.set("Background", "Light");
    await page.reload();

    await expect
      .poll(() => ben.chat.allInnerTexts(), PATIENTLY)
      .toEqual([expect.stringMatching(/Ben[^]*tea$/)]);
    expect([await ada.region.isVisible(), await ben.region.isVisible(), shop.seen]).toEqual([
      false,
      true,
      [],
    ]);
    expect(await ben.region.evaluate((it) => getComputedStyle(it).backgroundColor)).toBe(
      "rgb(255, 255, 255)",
    );
  });

  test("a double tap is one press, since the message's buttons wait for its answer", async () => {
    const shop = await startTeaShop(card("Tea", "Sip", "Stir"), 100);
    const { ada } = await open(shop.url, PHONE);
    await ada.run("/tea brew");

    const disabled = await ada.publicMessages.evaluate((message) => {
      const buttons = [...message.querySelectorAll("button")];
      for (const button of [buttons[0]!, ...buttons]) button.click();
      return buttons.map((button) => button.disabled);
    });

    await ada.region.getByText("Pressed Sip").waitFor();
    expect(disabled).toEqual([true, true]);
    expect(shop.seen).toHaveLength(2);
  });

  test("a person's language is their interactions' locale, and that of their timestamps", async () => {
    const shop = await startTeaShop(card("<t:1894708800:D>"));
    const { page, ada, ben } = await open(shop.url, PHONE);

    await ben.set("Language", "Deutsch");
    await page.reload();
    for (const person of [ben, ada]) await person.run("/tea brew");

    expect(shop.seen.map(({ locale }) => locale)).toEqual(["de", "en-GB"]);
    expect(await ben.region.locator(".timestamp").first().textContent()).toMatch(/^1\d\. Januar 2030$/);
  });

  test("a thread opens from its message, a mention or a link, takes commands, and is left", async () => {
    const shop = await startTeaShop();
    const { ada, ben } = await open(shop.url, PHONE);
    const texts = () => ada.publicMessages.locator(".text").allInnerTexts();
    await ada.run("/tea brew");
    const { id, channelId } = await (shop.seen[0] as ChatInputCommandInteraction).fetchReply();
    const post = (where: string, body: object) =>
      shop.client.rest.post(Routes.channelMessages(where), { body });
    const url = messageLink(channelId, id, shop.seen[0]!.guildId!);
    await shop.client.rest.post(Routes.threads(channelId, id), { body: { name: "Pot" } });
    await post(id, {
      content: "Inside",
      components: [{ type: 1, components: [{ type: 2, style: 5, label: "Top", url }] }],
    });
    await post(channelId, { content: `<@${shop.seen[0]!.user.id}> see <#${id}>` });

    await ada.click(/Pot Open/);
    await ada.run("/tea brew");
    expect([await texts(), shop.seen[1]?.channelId]).toEqual([["Inside", "Tea"], id]);
    await ada.region.getByRole("link", { name: "Top" }).click();
    expect(await texts()).toEqual(["Tea", "@Ada see #Pot"]);
    await ada.click("#Pot");
    expect(await texts()).toEqual(["Inside", "Tea"]);
    await ada.click("Back to #general");
    expect([await ada.publicMessages.count(), await ben.publicMessages.count()]).toEqual([2, 2]);
  });
});
