import { TOURNAMENT_MINUTES } from "../../src/game/views/tournament.ts";
import type { Message, User } from "../../src/playground/simulator/model.ts";
import type { Action } from "../../src/render/ids.ts";
import { buttonsOn } from "./buttons.ts";
import type { Setting } from "./table.ts";

/** Has a table's two players paired in its tournament, which the first of them opens and starts if need be. */
export async function pairInTournament({ client, ledger, channel, players }: Setting): Promise<void> {
  const organiser = players[0]!;
  const find = (action: Action): { message: Message; id: string } | undefined =>
    [...channel.messages.values()]
      .flatMap((message) => buttonsOn(message).map((button) => ({ message, ...button })))
      .findLast(({ message, press }) => !message.viewer && press.action === action);
  async function press(user: User, action: Action): Promise<void> {
    const button = find(action);
    if (button)
      await ledger.repeat(
        () => client.forge(user, button.message, button.id),
        ({ type }) => type === "update",
      );
  }

  const open = { name: "battleship tournament", options: { minutes: TOURNAMENT_MINUTES.max } };
  while (!find("enter"))
    await ledger.repeat(
      () => client.command(organiser, channel, open),
      ({ type }) => type === "reply",
    );
  for (const user of players) await press(user, "enter");
  await press(organiser, "begin");
}
