import { seededRandom } from "../../src/game/random.ts";
import { countDuel } from "../../src/app/players/ratings.ts";
import { transact } from "../../src/app/core/app.ts";
import { openApp } from "../../src/app/open.ts";
import type { Person } from "./person.ts";
import type { World } from "./world.ts";

/** Rates a duel in the winner's server without playing it, for tests that need many. */
export async function rateDuel(world: World, winner: Person, loser: Person) {
  const app = await openApp(world.database, {
    now: world.now,
    random: seededRandom(1),
    shards: { count: 1, ids: [] },
    report() {},
  });
  const venue = { channelId: winner.room.id, guildId: winner.room.channel.guild?.id, isBotInServer: true };
  const player = ({ id, name }: Person) => ({ id, name });
  const { rated } = await transact(app, "test", async (context) => ({
    rated: await countDuel(context, [player(winner), player(loser)], venue, 0),
  }));
  return rated!;
}

export async function forget(person: Person) {
  return person.click("Erase everything", await person.run("forget"));
}
