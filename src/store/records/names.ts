import { player } from "./fields.ts";
import { table } from "../table.ts";

/** What a player goes by in a server or, outside one, a channel, as of their last tap there. */
export const names = table<[playerId: string, scope: string]>("name")(player, {}, { isDispensable: true });
