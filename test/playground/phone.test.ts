import { expect, test } from "vitest";
import { describeInChromium } from "./browser-suite.ts";
import { card } from "./tiny-bot.ts";

const grid = (columns: number) => Array.from({ length: 11 }, () => "🌊\u2060".repeat(columns)).join("\n");
const code = (columns: number) =>
  `\`\`\`\n${Array.from({ length: 11 }, () => ". ".repeat(columns)).join("\n")}\n\`\`\``;

describeInChromium("a message on the phone", (_, phone) => {
  test("tells what lies above the last 600 px, and what is missing", async () => {
    const { draw } = await phone();
    const body = card(`## **Old** news\n${grid(6)}\nOwn\n${grid(6)}\n${"Line\n".repeat(4)}Your turn`, "Fire");

    const layout = await draw(body);

    expect(layout.offScreen({ texts: ["Your turn", /^Own$/], board: -1 })).toEqual([]);
    expect(layout.offScreen({ texts: ["Old news", "Lost"], board: 0 })).toEqual([
      expect.stringMatching(/^"Old news" starts \d+ px/),
      '"Lost" is missing',
      expect.stringMatching(/^board 0 starts/),
    ]);
    expect(layout.offScreen({}, 20)).toEqual([expect.stringMatching(/^\[Fire\] starts/)]);
  });

  test.for([
    ["11 emoji", grid(11), 0],
    ["12 emoji", grid(12), 11],
    ["narrow code", code(11), 0],
    ["wide code", code(20), 11],
  ] as const)("tells whether rows of %s wrap", async ([, text, wrapped]) => {
    const layout = await (await phone()).draw(card(text));
    expect([layout.grids.length, layout.wrappedRows.length]).toEqual([1, wrapped]);
  });

  test("a picture fills the container's width, with its alt text", async () => {
    const { draw, screenshot } = await phone();
    await draw(card("Tea"));
    const files = [{ name: "cup.png", data: await screenshot() }];
    const gallery = { type: 12, items: [{ media: { url: "attachment://cup.png" }, description: "A cup" }] };
    const body = { components: [{ type: 17, components: [gallery] }] };

    expect((await draw(body, { files })).pictures).toMatchObject([{ alt: "A cup", width: 250, height: 417 }]);
    await expect(draw(body)).rejects.toThrow("names no attachment");
  });

  test("letters that only U+200B parts become a flag, if there is one", async () => {
    const { draw, page } = await phone();
    await draw({ content: "🇦\u200B🇧\u200B🇨\u200B🇩" });
    expect(
      await page.locator(".emoji").evaluateAll((all) => all.map((it) => it.getAttribute("alt"))),
    ).toEqual(["🇦", "🇧", "🇨🇩"]);
  });

  test("a timestamp is drawn in each style", async () => {
    const styles = "tTdDfFsSR".split("");
    const { lines } = await (
      await phone()
    ).draw({ content: styles.map((it) => `<t:1000000000:${it}>`).join("\n") });
    expect(new Set(lines.map(({ text }) => text)).size).toBe(styles.length);
    expect(lines.at(-1)?.text).toMatch(/^\d+ years ago$/);
  });
});
