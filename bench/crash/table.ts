import { below, pick, type Random } from "../../src/game/random.ts";
import { RULESET_IDS } from "../../src/game/rules.ts";
import { DIFFICULTIES, LEVELS, type Mode } from "../../src/game/terms.ts";
import type { Client } from "../../src/playground/simulator/client.ts";
import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import type { Channel, Message, User } from "../../src/playground/simulator/model.ts";
import type { Action } from "../../src/render/ids.ts";
import { buttonsOn, choose, gameOn, isAimingAhead } from "./buttons.ts";
import type { Ledger } from "./ledger.ts";
import { moveOf } from "./moves.ts";

/** Most games are given up within a few shots, so that many kills fall near a result being counted. */
const PLAYED_OUT = 1 / 8;
const MAX_PATIENCE = 6;

interface Seat {
  readonly user: User;
  /** The last answer that they got. Its buttons are pressed whichever process drew them. */
  panel: Message;
}

export interface Setting {
  readonly client: Client;
  readonly ledger: Ledger;
  readonly channel: Channel;
  readonly players: readonly User[];
  readonly random: Random;
}

/** One channel, in which games follow each other. It makes one move at a time, so every move is legal. */
export class Table {
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Plays a game from its command to its ending. */
  async play(mode: Exclude<Mode, "party">): Promise<void> {
    const { ledger, players, random } = this.#setting;
    const user = pick(random, players);
    const seats = await (mode === "duel" ? this.#startDuel(user) : this.#startPrivate(user, mode));
    let patience = random() < PLAYED_OUT ? Infinity : below(random, MAX_PATIENCE + 1);

    for (;;) {
      const seat = seats[0]!;
      if (this.#offers(seat, "rematch")) {
        ledger.acknowledged.push({ kind: "finish", gameId: gameOn(seat.panel)!, playerId: seat.user.id });
        return;
      }
      if (this.#offers(seat, "ready", "nudge", "shuffle")) await this.#place(seat);
      else if (!this.#offers(seat, "fire", "aim") || isAimingAhead(seat.panel)) await this.#passTurn(seats);
      else if (patience-- > 0) await this.#shoot(seat);
      else await this.#resign(seat);
    }
  }

  async #startDuel(challenger: User): Promise<Seat[]> {
    const { players, random } = this.#setting;
    const others = players.filter((user) => user !== challenger);
    const opponent = pick(random, others);
    const board = await this.#start(challenger, "challenge", { opponent, ...this.#rules() });
    await this.#press({ user: opponent, panel: board }, "accept");
    return [
      { user: challenger, panel: await this.#run(challenger, "show") },
      { user: opponent, panel: await this.#run(opponent, "show") },
    ];
  }

  async #startPrivate(user: User, mode: "solo" | "hunt"): Promise<Seat[]> {
    const { random } = this.#setting;
    const options: CommandInput["options"] =
      mode === "solo"
        ? { level: pick(random, LEVELS), ...this.#rules() }
        : { difficulty: pick(random, DIFFICULTIES) };
    return [{ user, panel: await this.#start(user, mode, options) }];
  }

  #rules(): CommandInput["options"] {
    const { random } = this.#setting;
    return { rules: pick(random, RULESET_IDS), "extra-shot": random() < 0.5 };
  }

  async #start(user: User, name: string, options: CommandInput["options"]): Promise<Message> {
    const answer = await this.#run(user, name, options);
    this.#setting.ledger.acknowledged.push({ kind: "start", gameId: gameOn(answer)!, playerId: user.id });
    return answer;
  }

  async #place(seat: Seat): Promise<void> {
    const wish = pick<Action>(this.#setting.random, ["ready", "ready", "shuffle", "edit", "nudge"]);
    await this.#press(seat, wish, "nudge", "ready", "shuffle");
    // A clash disables Ready, and Shuffle is on the panel that Back leads to.
    if (this.#offers(seat, "nudge") && !this.#offers(seat, "ready")) await this.#press(seat, "look");
  }

  /** Puts the other player first, and refreshes their panel. */
  async #passTurn(seats: Seat[]): Promise<void> {
    seats.reverse();
    await this.#press(seats[0]!, "look", "more");
    if (this.#offers(seats[0]!, "back")) await this.#press(seats[0]!, "back");
  }

  async #shoot(seat: Seat): Promise<void> {
    if (!this.#offers(seat, "fire")) await this.#press(seat, "aim");
    await this.#press(seat, "fire");
  }

  async #resign(seat: Seat): Promise<void> {
    await this.#press(seat, "more");
    await this.#press(seat, "resign");
    await this.#press(seat, "surrender");
  }

  #offers({ panel }: Seat, ...actions: Action[]): boolean {
    return buttonsOn(panel).some(({ press }) => actions.includes(press.action));
  }

  async #press(seat: Seat, ...actions: Action[]): Promise<void> {
    const { client, ledger, random } = this.#setting;
    const { user, panel } = seat;
    const button = choose(random, panel, ...actions);
    if (!button) throw new Error(`Game ${gameOn(panel)} offers no ${actions.join(" or ")} button`);
    seat.panel = await ledger.insist(
      () => client.forge(user, panel, button.id),
      moveOf(button.press, user.id),
    );
  }

  #run(user: User, name: string, options: CommandInput["options"] = {}): Promise<Message> {
    const { client, ledger, channel } = this.#setting;
    return ledger.insist(() => client.command(user, channel, { name: `battleship ${name}`, options }));
  }
}
