import { DefaultRestOptions } from "discord.js";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../src/discord/rest/api.ts";
import { Rest } from "../../src/discord/rest/rest.ts";
import { Uploads } from "../../src/discord/rest/uploads.ts";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { publicScreen, text } from "../../src/render/parts.ts";
import { Rasteriser } from "../../src/render/pictures/rasteriser.ts";
import { illustrated } from "../../src/render/pictures/screen.ts";
import { canvas } from "../../src/render/pictures/svg.ts";
import { specValidator } from "../support/openapi.ts";
import { createStage } from "../support/stage.ts";

const plain = (words: string) => publicScreen("calm", [text(words)]);
const pictured = (colour: string, words = colour, alt = colour) =>
  illustrated(
    () => ({ svg: canvas(20, colour), alt }),
    (picture) => (picture ? publicScreen("calm", [picture, text(words)]) : plain(`${words} in emoji`)),
  );

/** One message with a navy picture, written by the channel's routes. */
async function posted(drawWithin = 5000) {
  const discord = await startSimulator({ validate: specValidator() });
  const { channel } = createStage(discord);
  const { now } = discord.clock;
  const rest = new Rest(discord.token, { ...DefaultRestOptions, api: discord.apiUrl }, now);
  const rasteriser = new Rasteriser();
  await rasteriser.draw(pictured("navy").picture!.file().svg);
  const logger = pino({ level: "silent" });
  const api = new Api(rest, new Uploads(rasteriser, drawWithin, now, logger), logger);
  onTestFinished(async () => {
    rest.close();
    await Promise.all([rasteriser.close(), discord.close()]);
    expect(discord.violations).toEqual([]);
  });
  const { id, channel_id: channelId } = await api.postInChannel(channel.id, pictured("navy"), "1");
  discord.log.length = 0;
  return {
    discord,
    channel,
    rasteriser,
    edit: (screen) => api.editInChannel(channelId, id, typeof screen === "function" ? screen : () => screen),
    shown: () => [channel.messages[0]!.text, ...channel.messages[0]!.pictures.map(({ alt }) => alt)],
    /** For each request since, how many files it had and its status. */
    requests: () => discord.log.splice(0).map(({ files, status }) => `${files.length}:${status}`),
  };
}

test("an edit keeps the picture that the message has, replaces another, and drops it for none", async () => {
  const { edit, shown, requests, channel } = await posted();

  await edit(pictured("navy", "aiming"));
  expect([shown(), requests()]).toEqual([["aiming", "navy"], ["0:200"]]);
  await edit(pictured("teal"));
  expect([shown(), requests()]).toEqual([["teal", "teal"], ["1:200"]]);
  await edit(plain("over"));
  expect(channel.messages[0]!.message.attachments).toEqual([]);
});

test("a picture that could not be kept is uploaded again", async () => {
  const { edit, shown, requests, discord } = await posted();
  discord.faults.inject({ status: 400, code: 50035 });

  await edit(pictured("navy", "aiming"));
  expect([shown(), requests()]).toEqual([
    ["aiming", "navy"],
    ["0:400", "1:200"],
  ]);
});

test("an edit sends the state that is newest once its picture is drawn", async () => {
  const { edit, shown, requests } = await posted();
  let screen = pictured("teal");

  const editing = edit(() => screen);
  screen = pictured("olive");
  await editing;
  expect([shown(), requests()]).toEqual([["olive", "olive"], ["1:200"]]);
});

test.each([
  ["is full", () => undefined],
  ["takes too long", () => new Promise<never>(() => {})],
  ["fails", () => Promise.reject(new Error("No thread"))],
])("when the rasteriser %s, the screen goes out in emoji", async (_, draw) => {
  const { edit, shown, requests, rasteriser } = await posted(20);
  vi.spyOn(rasteriser, "draw").mockImplementation(draw);

  await edit(pictured("teal"));
  expect([shown(), requests()]).toEqual([["teal in emoji"], ["0:200"]]);
});

test.each([
  [400, 50035],
  [413, 40005],
  [500, 0],
])("an upload that meets %i goes out in emoji, and the next is tried", async (status, code) => {
  const { edit, shown, discord } = await posted();
  discord.faults.inject({ on: ({ files }) => files.length > 0, status, code, times: Infinity });

  await edit(pictured("teal"));
  expect(shown()).toEqual(["teal in emoji"]);
  discord.faults.clear();
  await edit(pictured("olive"));
  expect(shown()).toEqual(["olive", "olive"]);
});

test("a forbidden upload is not tried again in that channel for ten minutes", async () => {
  const { edit, shown, requests, discord } = await posted();
  discord.faults.inject({ status: 403, code: 50013 });

  await edit(pictured("teal"));
  await edit(pictured("olive"));
  expect([shown(), requests()]).toEqual([["olive in emoji"], ["1:403", "0:200", "0:200"]]);
  discord.clock.advance(10 * 60_000);
  await edit(pictured("olive"));
  expect(shown()).toEqual(["olive", "olive"]);
});

test("a refusal that is not about the picture is not met twice", async () => {
  const { edit, requests, channel } = await posted();
  channel.deleteMessage(channel.messages[0]!);

  await expect(edit(pictured("teal"))).rejects.toMatchObject({ code: 10008 });
  expect(requests()).toEqual(["1:404"]);
});

test("alt text is cut to 1024 characters, between characters", async () => {
  const { edit, shown } = await posted();
  await edit(pictured("teal", "teal", "🚢".repeat(600)));
  expect(shown()[1]).toBe(`${"🚢".repeat(511)}…`);
});

test("a picture is not drawn until it is asked for, and then once", () => {
  const draw = vi.fn(() => ({ svg: canvas(20, "navy"), alt: "navy" }));
  const build = vi.fn((picture) => (picture ? publicScreen("calm", [picture]) : plain("in emoji")));
  const screen = illustrated(draw, build);
  expect(build).toHaveBeenCalledOnce();
  expect([screen.audience, screen.picture!.fallback(), draw.mock.calls]).toEqual([
    "public",
    plain("in emoji"),
    [],
  ]);
  expect(JSON.stringify(screen.container)).toContain(screen.picture!.file().name);
  expect(draw).toHaveBeenCalledOnce();
});
