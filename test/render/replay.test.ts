import { Resvg } from "@resvg/resvg-js";
import { afterAll, expect, test } from "vitest";
import { historyOf } from "../../src/game/match/history.ts";
import { newBody } from "../../src/discord/rest/bodies.ts";
import { THEMES } from "../../src/game/terms.ts";
import { checkMessage } from "../../src/playground/simulator/message-check.ts";
import { Rasteriser } from "../../src/render/pictures/rasteriser.ts";
import { canvas, PIXELS } from "../../src/render/pictures/svg.ts";
import { LANGUAGES } from "../../src/render/text/say.ts";
import { partyOfSix } from "../game/match/partying.ts";
import { readGif } from "../support/gif.ts";
import { replayOf } from "./replays.ts";
import { duelStates, seating, WAYS } from "./turns.ts";
import { LONGEST_NAMES } from "./views.ts";

const rasteriser = new Rasteriser();
afterAll(() => rasteriser.close());

const short = duelStates("quick", { firing: "salvo" }, 1, 1).at(-1)!;
const filmOf = (match = short) => replayOf(match).animation!.film;

test.each(WAYS)(
  "a $rules duel of $firing shots is told in order, and within 20 seconds",
  ({ rules, firing }) => {
    const match = duelStates(rules, { firing }, 0, 2).at(-1)!;
    const shots = match.log.flat();
    const counts = historyOf(match).map(({ log }) => {
      expect(log.flat().join()).toBe(shots.slice(0, log.flat().length).join());
      return log.flat().length;
    });
    expect(new Set(counts).size).toBe(1 + (firing === "salvo" ? match.log : shots).length);

    const times = Array.from(filmOf(match).frames(), ({ ms }) => ms);
    expect(times.reduce((sum, ms) => sum + ms)).toBeLessThan(19_600);
    expect(Math.min(...times)).toBeGreaterThan(80);
  },
);

test("a long duel's GIF is small, loops, and ends on its still", async () => {
  const screen = replayOf(duelStates("seabattle", {}, 0, 3).at(-1)!);
  const bytes = (await rasteriser.animate(screen.animation!.film))!;
  const gif = readGif(bytes);
  expect(bytes.length).toBeLessThan(1_000_000);
  expect(gif.ms).toBeLessThan(20_000);
  expect(gif.isLooping).toBe(true);

  const options = { fitTo: { mode: "width", value: PIXELS }, font: { loadSystemFonts: false } } as const;
  const still = new Resvg(screen.picture!.file().svg, options).render().pixels;
  const last = gif.pixelsAt(gif.delays.length - 1);
  expect(last.length).toBe(still.length);
  // Edges take the nearest of 255 colours, and a blast is cut at the edge of its tile.
  expect(last.filter((value, at) => Math.abs(value - still[at]!) > 40).length / last.length).toBeLessThan(
    0.005,
  );
});

test("a picture waits for one frame of a film at most, and a fourth film is turned away", async () => {
  const film = filmOf();
  let framesTaken = 0;
  let takenWhenDrawn: Promise<number> | undefined;
  function* frames() {
    for (const frame of film.frames()) {
      if (++framesTaken === 3) takenWhenDrawn = rasteriser.draw(canvas(10, "red"))!.then(() => framesTaken);
      yield frame;
    }
  }

  const gifs = await Promise.all([{ ...film, frames }, film, film, film].map((it) => rasteriser.animate(it)));
  expect(await takenWhenDrawn).toBe(3);
  expect(gifs.map((gif) => gif !== undefined)).toEqual([true, true, true, false]);
});

test.each(THEMES)("a replay in %s stays within Discord's limits, whatever the names", (theme) => {
  for (const [
    at,
    {
      locales: [locale],
    },
  ] of LANGUAGES.entries()) {
    const name = LONGEST_NAMES[at % LONGEST_NAMES.length]!;
    const duel = seating(short, ...["1", "2"].map((id) => ({ kind: "person", id, name }) as const));
    for (const match of [duel, partyOfSix(Array(6).fill(name)).over]) {
      const screen = replayOf(match, { theme, locale });
      expect(screen.animation !== undefined).toBe(theme === "emoji" || theme === "picture");
      for (const each of [screen, screen.animation?.screen, screen.picture?.fallback()])
        expect(each ? checkMessage(newBody(each)) : []).toEqual([]);
    }
  }
});
