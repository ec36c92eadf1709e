import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import type { Request } from "./request.ts";

/** Whether the actor has any of these, in this very interaction: a button outlives the role that was shown it. */
export function may({ permissions }: Request, ...anyOf: (keyof typeof Can)[]): boolean {
  return [...anyOf, "Administrator" as const].some((name) => (permissions & Can[name]) !== 0n);
}

export function mayOrganise(request: Request): boolean {
  return may(request, "ManageEvents", "ManageGuild");
}
