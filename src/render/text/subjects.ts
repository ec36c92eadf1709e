import type { Ruleset } from "../../game/board/rules.ts";
import { playerName } from "../names.ts";
import type { Commander } from "../../game/terms.ts";

// Commanders and ships reach a message as `select` arguments, so that each language can inflect them.

export type CommanderKind = "person" | "you" | "computer" | "admiral" | "former" | "anyone";

function kindOf(commander: Commander): CommanderKind {
  if (commander.kind === "computer") return commander.level === "admiral" ? "admiral" : "computer";
  return commander.kind === "forgotten" ? "former" : commander.kind;
}

/** For a message's `{role, select, …}` and `{roleName}`. */
export function commanderAs<Role extends string>(
  role: Role,
  commander: Commander,
  isReader = false,
): Record<Role | `${Role}Name`, string> {
  const name = commander.kind === "person" ? playerName(commander) : "";
  return { [role]: isReader ? "you" : kindOf(commander), [`${role}Name`]: name } as Record<
    Role | `${Role}Name`,
    string
  >;
}

type ShipValues<Role extends string> = Record<Role, string> & Record<`${Role}Number`, number>;

/** For a message's `{role, select, …}` and `{roleNumber}`, which is 0 for the only ship of its kind. */
export function shipAs<Role extends string>(role: Role, { ships }: Ruleset, index: number): ShipValues<Role> {
  const name = ships[index]?.name;
  const kin = ships.flatMap((ship, position) => (ship.name === name ? [position] : []));
  const number = kin.length > 1 ? kin.indexOf(index) + 1 : 0;
  return { [role]: name, [`${role}Number`]: number } as ShipValues<Role>;
}
