import type { Game } from "../../store/records/games.ts";
import type { ActionContext } from "../core/app.ts";
import { unlistDaily } from "../daily/daily.ts";
import { deleteGame } from "../games/games.ts";

export async function eraseGame(context: ActionContext, game: Game): Promise<void> {
  if (game.daily) await unlistDaily(context, game, game.daily);
  await deleteGame(context, game);
}
