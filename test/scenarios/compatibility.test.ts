import { describe, expect, test } from "vitest";
import { startDuel, tap } from "../support/play.ts";
import { startTrial, type Trial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

// What Discord's documentation allows, and what servers that imitate Discord have been seen to do.

const errorsIn = ({ logs }: Trial) => logs.filter(({ level }) => level === 50).map(({ msg }) => msg);

describe("an interaction", () => {
  test("without `channel` is placed by `channel_id`", async () => {
    const { ada, ben, channel, addChannel, discord, advance } = await startTrial();
    discord.interactions.omitted = ["channel"];
    const other = addChannel();
    const [first] = await startDuel(ada, ben);
    await startDuel(ada.in(other), ben.in(other));

    await advance(20 * MINUTE);
    expect([channel, other].map(({ messages }) => messages[0]?.buttons.includes("My fleet"))).toEqual([
      true,
      true,
    ]);
    expect(channel.pings).toContain(first.name);
    expect(discord.log.filter(({ status }) => status === 404)).toEqual([]);
  });

  test.each([[["channel", "channel_id"]], [["authorizing_integration_owners"]], [["member"]]])(
    "without %j is answered in private, and changes nothing",
    async (omitted) => {
      const world = await startTrial();
      const before = await world.rows();
      world.discord.interactions.omitted = omitted;

      expect(await world.ada.run("solo")).toMatchObject({
        ephemeral: true,
        text: expect.stringContaining("went wrong"),
      });
      expect(await world.ada.suggest("fire", { cell: "a" })).toEqual([]);
      expect(errorsIn(world)).toContain("An interaction could not be read");
      expect(await world.rows()).toEqual(before);
    },
  );
});

describe("where an edit makes a private message public", () => {
  test.each(["a player's own press", "the opponent's shot"])(
    "after %s it is deleted, and the duel goes on",
    async (cause) => {
      const world = await startTrial();
      const { ada, ben, channel, discord } = world;
      const [first, second] = await startDuel(ada, ben);
      const exposed: string[] = [];
      discord.messages.on("change", ({ id, viewer, components }) => {
        if (!viewer && JSON.stringify(components).includes("Your waters")) exposed.push(id);
      });
      discord.messages.editsDropEphemeral = true;

      if (cause === "the opponent's shot") {
        await first.run("fire", { cell: "H8" });
      } else await first.click("H");
      const [leaked] = exposed;
      expect(leaked).toBeDefined();
      expect(errorsIn(world)).toContainEqual(expect.stringContaining("came back public"));

      if (cause !== "the opponent's shot") await first.click("8");
      await second.run("show");
      expect((await tap(second, "H7")).text).toMatch(/You \w+ at H7/);
      expect(new Set(exposed)).toEqual(new Set([leaked]));
      expect(channel.messages.filter(({ text }) => text.includes("Your waters"))).toEqual([]);
    },
  );
});
