import { PermissionFlagsBits } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { startDuel } from "../support/play.ts";
import { remindersIn, startTrial } from "../support/trials.ts";
import { MINUTE } from "../support/world.ts";

// Discord shows a command's options with any message made from its token.

test.each([
  { shot: "is lined up", typist: 1, cell: "d4", followUps: 0 },
  { shot: "was refused", typist: 1, cell: "d4 e5", followUps: 0 },
  { shot: "has landed", typist: 0, cell: "d4", followUps: 1 },
])("a typed shot that $shot carries $followUps public messages", async ({ typist, cell, followUps }) => {
  const { ada, ben, channel, discord, advance, restart } = await startTrial();
  const players = await startDuel(ada, ben);
  channel.setBotPermissions(PermissionFlagsBits.ViewChannel);
  await restart();

  const from = discord.log.length;
  await players[typist]!.run("fire", { cell });
  await advance(MINUTE);

  expect(remindersIn(channel)).toHaveLength(followUps);
  expect(
    discord.log.slice(from).filter(({ route, message }) => route === "follow-up" && !message?.viewer),
  ).toHaveLength(followUps);
});
