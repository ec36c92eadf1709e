import { expect, onTestFinished } from "vitest";
import { startSimulator } from "../../src/playground/simulator/simulator.ts";
import { runBin, startBin } from "../support/bin.ts";
import { scratchFolder } from "../support/folders.ts";
import { specValidator } from "../support/openapi.ts";
import type { Person } from "../support/person.ts";
import { createStage } from "../support/stage.ts";

/** A host's folder and a simulator, with ways to run the bin there as a process of its own. */
export async function startHosting() {
  const discord = await startSimulator({ botName: "Battleship", validate: specValidator() });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  const cwd = scratchFolder();
  const login = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const options = (env = {}) => ({ cwd, env: { ...login, ...env } });
  return {
    ...createStage(discord),
    cwd,
    login,
    /** Logs only errors, which leaves the one message of a refusal. */
    run: (args: string[], env?: Record<string, string>) =>
      runBin(args, options({ LOG_LEVEL: "error", ...env })),
    launch: (env?: Record<string, string>) => startBin([], options(env)),
    /** Resolves once the bot is online. */
    start: async (env?: Record<string, string>) => {
      const bot = startBin([], options(env));
      await bot.online();
      return bot;
    },
  };
}

/** Starts a solo game and fires one shot. */
export async function openFire(player: Person) {
  await player.run("solo");
  await player.click("Ready");
  await player.click("A");
  return player.click("1");
}

/** Checks that the game stands as an old panel shows it, then fires at H8 by its buttons. */
export async function carryOn(player: Person, panel = player.screen) {
  const grids = ({ texts }: typeof panel) => texts.filter((text) => /^\*\*(Your|Enemy) waters/.test(text));
  expect(grids(panel)).toHaveLength(2);
  const refreshed = await player.click("Refresh", await player.replay("More", panel));
  expect(grids(refreshed)).toEqual(grids(panel));

  await player.click("H", refreshed);
  return (await player.click("8", refreshed)).text;
}
