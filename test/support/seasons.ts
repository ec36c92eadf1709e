import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import type { Person } from "./person.ts";
import type { Screen } from "./screen.ts";
import { startTrial } from "./trials.ts";
import type { WorldOptions } from "./world.ts";

/** A trial on Tuesday 15 January 2030. Cleo organises it, and she and the bot can hand out `champion`. */
export async function startSeason(options?: WorldOptions) {
  const world = await startTrial(options);
  const { addRole, botUser, cleo, advance, now } = world;
  const champion = addRole("Champion");
  const botRole = addRole("Battleship", { permissions: Can.ManageRoles, managed: true }, botUser);
  const staff = addRole(
    "Staff",
    { permissions: Can.ManageGuild | Can.ManageEvents | Can.ManageRoles },
    cleo.user,
  );
  const until = (time: string) => advance(Date.parse(time) - now());
  return Object.assign(world, { champion, botRole, staff, until });
}

/** A season's rows, as "1 Ada 3": place, name and points. */
export function rowsOn({ text }: Screen) {
  const rows = text.matchAll(
    /^(🥇|🥈|🥉|\*\*#\d+\*\*) (?:\*\*)?(.+?)(?:\*\* \(you\))? · \*\*(\d+)\*\* points?$/gmu,
  );
  const placeOf = (mark: string) => ["🥇", "🥈", "🥉"].indexOf(mark) + 1 || mark.replaceAll(/\D/g, "");
  return Array.from(rows, ([, mark, name, points]) => `${placeOf(mark)} ${name} ${points}`);
}

export async function tableFor(person: Person, tab?: string) {
  const table = await person.run("leaderboard");
  return rowsOn(tab ? await person.click(tab, table) : table);
}
