import { Worker } from "node:worker_threads";
import { Resvg } from "@resvg/resvg-js";
import { afterAll, describe, expect, test, vi } from "vitest";
import { RULESETS } from "../../src/game/board/rules.ts";
import { seaPicture } from "../../src/render/pictures/boards.ts";
import { lettering } from "../../src/render/pictures/lettering.ts";
import { drawnName, drawnWith } from "../../src/render/pictures/names.ts";
import { heatTile } from "../../src/render/pictures/marks.ts";
import { Rasteriser } from "../../src/render/pictures/rasteriser.ts";
import { silhouette } from "../../src/render/pictures/ships.ts";
import { canvas } from "../../src/render/pictures/svg.ts";
import { SAMPLES, seaAfter } from "./pictures-samples.ts";

const rasteriser = new Rasteriser();
afterAll(() => rasteriser.close());

const parsed = (svg: string, width = 250) =>
  new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: "width", value: width } });

function greys(svg: string) {
  const { pixels } = parsed(svg).render();
  return Array.from(
    { length: pixels.length / 4 },
    (_, at) => 0.21 * pixels[at * 4]! + 0.72 * pixels[at * 4 + 1]! + 0.07 * pixels[at * 4 + 2]!,
  );
}

const pixelsApart = (a: number[], b: number[]) => a.filter((grey, at) => Math.abs(grey - b[at]!) > 30).length;

describe("a picture", () => {
  test.each(Object.entries(SAMPLES))("%s is under 100 kB, and no wider than 11:7", async (_, draw) => {
    const png = Buffer.from((await rasteriser.draw(draw()))!);
    expect(png.length).toBeLessThan(100_000);
    expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeLessThanOrEqual(11 / 7);
    expect(draw()).not.toMatch(/NaN|undefined|Infinity/);
  });

  test("gives each kind of ship its own outline at every length", () => {
    for (const length of [1, 2, 3, 4, 5]) {
      const outlines = RULESETS.classic.ships.map(({ name }) => silhouette({ name, length }, "black"));
      expect(new Set(outlines).size).toBe(5);
    }
  });

  test("tells every state of a cell from every other, in grey at 250 px", () => {
    const empty = seaAfter(RULESETS.classic, []);
    const marked = (mark, latest: number[] = []) => ({
      ...empty,
      marks: Object.assign([], { 44: mark }),
      latest,
    });
    const ship = { name: "Destroyer", length: 1, index: 0, cells: [44], isSunk: false } as const;
    const wrecks = [{ ...ship, isSunk: true }];
    const states = Object.entries({
      empty,
      miss: marked("miss"),
      hit: marked("hit"),
      newMiss: marked("miss", [44]),
      newHit: marked("hit", [44]),
      sunk: { ...marked("sunk"), ships: wrecks },
      sinking: { ...marked("sunk", [44]), ships: wrecks },
      ship: { ...empty, ships: [ship] },
      picked: { ...empty, ships: [{ ...ship, isPicked: true }] },
      clash: { ...empty, ships: [ship], clashes: [44] },
      chosen: { ...empty, chosen: [44] },
    }).map(([name, sea]) => ({ name, grey: greys(seaPicture(sea)) }));
    for (const [index, a] of states.entries())
      for (const b of states.slice(0, index))
        expect(pixelsApart(a.grey, b.grey), `${a.name} and ${b.name}`).toBeGreaterThan(60);
  });

  test("grows lighter with the chance of a ship", () => {
    const light = [0.05, 0.2, 0.4, 0.6, 0.8, 1].map(
      (share) => greys(canvas(50, "black", heatTile(share)))[0]!,
    );
    expect(light).toEqual([...new Set(light)].toSorted((a, b) => a - b));
  });

  test("is the same whichever column is picked", () => {
    const sea = seaAfter(RULESETS.quick, [0, 11]);
    expect(seaPicture({ ...sea, column: 3 })).toBe(seaPicture(sea));
  });
});

describe("lettering", () => {
  test.each([
    ["Zoë Ñandú Łukasz", "Zoë Ñandú Łukasz"],
    ["Ёжик Їжак", "Ёжик Їжак"],
    ["🔥 Ada 👩‍🚀", "Ada"],
    ["𝓐𝓭𝓪", "Ada"],
    ["Việt", "Viet"],
    ["1\u202f216", "1 216"],
    ["Marlow ツ", "Marlow"],
    ["さくら", "@ada.l"],
    ["Νίκος", "@ada.l"],
    ["Ada علي", "@ada.l"],
    ["🐙_🐙", "@ada.l"],
  ])("spells %s as %s", (name, drawn) => {
    expect(drawnName({ id: "1", name, username: "ada.l" })[0]).toBe(drawn);
  });

  test.each(["Captain Morgan", "W".repeat(32)])("a heading keeps its last word after %s", (name) => {
    const heading = { x: 0, y: 60, size: 66, fill: "white", room: 380 };
    const outlines = (words) => lettering(words, heading).match(/ d="[^"]*"/g);
    const words = drawnWith({ kind: "person", id: "1", name }, (winner) => `${winner.name} wins!`);
    expect(outlines(words).slice(-5)).toEqual(outlines("wins!"));
    expect(outlines(words).slice(0, 3)).toEqual(outlines(name.slice(0, 3)));
  });

  test("lets no markup through", () => {
    const svg = lettering('"/><image href="x"/>&', { x: 0, y: 20, size: 20, fill: "white" });
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(["g", "path"]));
  });

  test.each([12, 32, 200])("keeps %i wide letters within their room", (count) => {
    const words = lettering("W".repeat(count), { x: 0, y: 20, size: 30, fill: "white", room: 200 });
    const { width } = parsed(`<svg xmlns="http://www.w3.org/2000/svg">${words}</svg>`).getBBox()!;
    expect(width).toBeGreaterThan(170);
    expect(width).toBeLessThanOrEqual(200);
  });
});

describe("the rasteriser", () => {
  const plain = (height: number) => canvas(height, "navy");

  test("refuses at once when it is behind, but for what it has in hand, and then catches up", async () => {
    const small = new Rasteriser(2);
    const taken = [small.draw(plain(11)), small.draw(plain(22))];
    expect(small.draw(plain(33))).toBeUndefined();
    expect(small.draw(plain(11))).toBe(taken[0]);
    const pngs = [await taken[0], await taken[1], await small.draw(plain(33))];
    expect(pngs.map((png) => Buffer.from(png!).readUInt32BE(20))).toEqual([10, 20, 30]);
    await small.close();
  });

  test("fails only the picture that cannot be drawn", async () => {
    const results = await Promise.allSettled([rasteriser.draw("<nonsense")!, rasteriser.draw(plain(44))!]);
    expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  });

  test("gives up a picture at its deadline, and draws the next on a new thread", async () => {
    const hasty = new Rasteriser();
    await hasty.draw(plain(11));
    const threads = vi.spyOn(Worker.prototype, "terminate");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const overdue = hasty.draw(plain(660))!;
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();

    await expect(overdue).rejects.toThrow("aborted");
    expect(await hasty.draw(plain(660))).toBeInstanceOf(Uint8Array);
    expect(threads).toHaveBeenCalledOnce();
    await hasty.close();
  });

  test("keeps no bitmap of what it has drawn", async () => {
    const drawMany = async (from: number) => {
      for (let height = from; height < from + 40; height++) await rasteriser.draw(plain(height));
      return process.memoryUsage.rss() / 2 ** 20;
    };
    const warm = await drawMany(1000);
    // The next forty bitmaps come to 90 MB.
    expect((await drawMany(1040)) - warm).toBeLessThan(30);
  });
});
