import { addChannel, Crowd, mustBeServed } from "./crowd.ts";
import type { Plan } from "./plan.ts";
import { startBot } from "./rig.ts";
import { offered } from "./screen.ts";
import { median } from "./statistics.ts";
import type { Workshop } from "./workshop.ts";

export interface Replays {
  /** All that a replay adds, on every thread. */
  readonly medianCpuMs: number;
  readonly mostCpuMs: number;
  readonly largestKb: number;
  /** The bot's peak once the games have been played, and once they have been shared too. */
  readonly peakBeforeMb: number;
  readonly peakMb: number;
}

/** People play classic solo games on the `picture` theme, one after another, and then each shares theirs. */
export async function measureReplays(workshop: Workshop, plan: Plan): Promise<Replays> {
  const rig = await startBot(workshop);
  const { discord } = rig;
  const channel = addChannel(discord, discord.directory.addGuild("Gallery"), true);
  const endings = [];
  for (let game = 0; game < plan.replays; game++) {
    const player = discord.directory.addUser("Ada");
    await discord.client.command(player, channel, {
      name: "battleship settings",
      options: { theme: "picture" },
    });
    const table = new Crowd(discord, ["solo"]).seat(channel, () => [player], { rules: "classic" });
    do mustBeServed(await table.tap());
    while (!table.isBetweenGames);
    endings.push({ player, panel: table.panelOf(player)! });
  }

  const { peakMb: peakBeforeMb } = await rig.usage();
  const [cpuMs, sizes]: [number[], number[]] = [[], []];
  for (const { player, panel } of endings) {
    const before = await rig.usage();
    const posted = new Promise<number>((resolve) =>
      discord.messages.on(
        "change",
        ({ viewer, attachments: [file] }) => !viewer && file && resolve(file.bytes.length),
      ),
    );
    const share = offered(panel, "rematch")[0]!.replace("rematch", "shareReplay");
    await discord.client.forge(player, panel.message, share);
    sizes.push((await posted) / 1000);
    cpuMs.push((await rig.usage()).cpuMs - before.cpuMs);
  }
  const { peakMb } = await rig.usage();
  await rig.close();
  return {
    medianCpuMs: median(cpuMs),
    mostCpuMs: Math.max(...cpuMs),
    largestKb: Math.max(...sizes),
    peakBeforeMb,
    peakMb,
  };
}
