import { below, pick, type Random } from "../../src/game/random.ts";
import { RULESET_IDS, SALVO_RULES } from "../../src/game/board/rules.ts";
import { DIFFICULTIES, LEVELS, type ModeName, PARTY_SIZE, PUZZLE_SIZES } from "../../src/game/terms.ts";
import type { Pace } from "../../src/game/time.ts";
import type { Client } from "../../src/playground/simulator/client.ts";
import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import type { Channel, Message, User } from "../../src/playground/simulator/model.ts";
import { type Control, formatId } from "../../src/render/ids.ts";
import { buttonsOn, choose, gameOn, isAimingAhead } from "./buttons.ts";
import type { Ledger } from "./ledger.ts";
import { moveOf } from "./moves.ts";
import { pairInTournament } from "./tournament.ts";

/** Most games are given up within a few shots, so that many kills fall near a result being counted. */
const PLAYED_OUT = 1 / 8;
const MAX_PATIENCE = 6;
const SALVO_CHANCE = 1 / 3;
const AIM_AHEAD_CHANCE = 1 / 2;
const GUEST_CHANCE = 1 / 9;
/** In a slow duel, that a player fires again before the other has. */
const FIRE_AHEAD_CHANCE = 3 / 4;

export type TableMode = ModeName | "slow" | "tournament";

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
  /** Those who have yet to play the daily. */
  readonly #dailyPlayers: User[];

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#dailyPlayers = [...setting.players];
  }

  /** Plays a game from its command to its ending. */
  async play(mode: TableMode): Promise<void> {
    const { ledger, players, random } = this.#setting;
    const user = pick(random, players);
    const seats = await this.#gather(user, mode);
    let patience = random() < PLAYED_OUT ? Infinity : below(random, MAX_PATIENCE + 1);

    for (let gameId = ""; ;) {
      const seat = seats[0]!;
      gameId = gameOn(seat.panel) ?? gameId;
      if (this.#offers(seat, "rematch", "nextGame", "practice")) {
        ledger.acknowledged.push({ kind: "finish", gameId, playerId: seat.user.id });
        return;
      }
      if (this.#offers(seat, "ready", "nudge", "shuffle")) await this.#place(seat);
      else if (!this.#wantsToFire(seat) || (mode === "slow" && random() > FIRE_AHEAD_CHANCE))
        await this.#passTurn(seats);
      else if (patience-- > 0)
        await this.#shoot(seat, mode === "party" || mode === "slow" || isAimingAhead(seat.panel));
      else await this.#resign(seat);
    }
  }

  async #gather(user: User, mode: TableMode): Promise<Seat[]> {
    if (mode === "tournament") {
      await pairInTournament(this.#setting);
      return this.#seat(...this.#setting.players);
    }
    if (mode === "puzzle") return this.#startPuzzle(user);
    if (mode === "party") return this.#startParty(user);
    if (mode === "slow") return this.#startDuel(user, "slow");
    if (mode === "duel") return this.#startDuel(user, pick(this.#setting.random, ["live", "blitz"]));
    return this.#startPrivate(user, mode);
  }

  /** Computers are added last, since a press that is sent again adds another. */
  async #startParty(host: User): Promise<Seat[]> {
    const { players, random } = this.#setting;
    const guests = players
      .filter((user) => user !== host && random() < GUEST_CHANCE)
      .slice(0, PARTY_SIZE.max - 1);
    const board = await this.#start(host, "party", {});
    for (const user of guests) await this.#press({ user, panel: board }, "partyJoin");
    for (let seats = 1 + guests.length; seats < PARTY_SIZE.min; seats++)
      await this.#press({ user: host, panel: board }, "partyComputer");
    await this.#press({ user: host, panel: board }, "partyStart");
    return this.#seat(host, ...guests);
  }

  async #seat(...users: User[]): Promise<Seat[]> {
    const seats: Seat[] = [];
    for (const user of users) seats.push({ user, panel: await this.#run(user, "show") });
    return seats;
  }

  async #startDuel(challenger: User, pace: Pace): Promise<Seat[]> {
    const { players, random } = this.#setting;
    const others = players.filter((user) => user !== challenger);
    const opponent = pick(random, others);
    const board = await this.#start(challenger, "challenge", {
      opponent,
      pace,
      ...this.#rules(),
    });
    await this.#press({ user: opponent, panel: board }, "accept");
    return this.#seat(challenger, opponent);
  }

  async #startPrivate(user: User, mode: "solo" | "hunt"): Promise<Seat[]> {
    const { random } = this.#setting;
    const options: CommandInput["options"] =
      mode === "solo"
        ? { level: pick(random, LEVELS), ...this.#rules() }
        : { difficulty: pick(random, DIFFICULTIES) };
    return [{ user, panel: await this.#start(user, mode, options) }];
  }

  /** Each player's one daily, and after those, practice. */
  async #startPuzzle(anyone: User): Promise<Seat[]> {
    const { client, ledger, channel, random } = this.#setting;
    const dailyPlayer = this.#dailyPlayers.pop();
    const user = dailyPlayer ?? anyone;
    const id = formatId("start", {
      request: dailyPlayer
        ? { mode: "daily", hasReadRules: true }
        : { mode: "puzzle", size: pick(random, PUZZLE_SIZES) },
    });
    const panel = await ledger.insist(async () => {
      const help = await client.command(user, channel, { name: "battleship help", options: {} });
      return help.type === "reply" ? client.forge(user, help.message, id) : help;
    });
    ledger.acknowledged.push({ kind: "start", gameId: gameOn(panel)!, playerId: user.id });
    return [{ user, panel }];
  }

  #rules(): CommandInput["options"] {
    const { random } = this.#setting;
    if (random() < SALVO_CHANCE) return { rules: pick(random, SALVO_RULES), salvo: true };
    return { rules: pick(random, RULESET_IDS), "extra-shot": random() < 0.5 };
  }

  async #start(user: User, name: string, options: CommandInput["options"]): Promise<Message> {
    const { client, ledger, channel } = this.#setting;
    const answer = await this.#run(user, name, options);
    // It buries the board, so that the game's start and its result each call for a post.
    client.chat(user, channel, "Good luck!");
    ledger.acknowledged.push({ kind: "start", gameId: gameOn(answer)!, playerId: user.id });
    return answer;
  }

  async #place(seat: Seat): Promise<void> {
    const wish = pick<Control>(this.#setting.random, ["ready", "ready", "shuffle", "edit", "nudge"]);
    await this.#press(seat, wish, "nudge", "ready", "shuffle");
    // A clash disables Ready, and Shuffle is on the panel that Back leads to.
    if (this.#offers(seat, "nudge") && !this.#offers(seat, "ready")) await this.#press(seat, "look");
  }

  /** Puts the next player first, and refreshes their panel. */
  async #passTurn(seats: Seat[]): Promise<void> {
    seats.push(seats.shift()!);
    await this.#press(seats[0]!, "look", "more");
    if (this.#offers(seats[0]!, "back")) await this.#press(seats[0]!, "back");
  }

  /** A shot that is lined up is left alone: the audit would miss one that was replaced. */
  #wantsToFire(seat: Seat): boolean {
    if (!this.#offers(seat, "fire", "aim") || this.#offers(seat, "cancelShot")) return false;
    return !isAimingAhead(seat.panel) || this.#setting.random() < AIM_AHEAD_CHANCE;
  }

  /** One cell, or each of a salvo's and then Fire. */
  async #shoot(seat: Seat, mustWait: boolean): Promise<void> {
    while (!this.#offers(seat, "fire", "salvo")) await this.#press(seat, "choose", "aim", "back");
    await this.#take(seat, ["salvo", "fire"], mustWait);
  }

  async #resign(seat: Seat): Promise<void> {
    await this.#press(seat, "more");
    await this.#press(seat, "resign");
    await this.#press(seat, "surrender");
  }

  #offers({ panel }: Seat, ...actions: Control[]): boolean {
    return buttonsOn(panel).some(({ press }) => actions.includes(press.action));
  }

  #press(seat: Seat, ...actions: Control[]): Promise<void> {
    return this.#take(seat, actions, false);
  }

  async #take(seat: Seat, actions: Control[], mustWait: boolean): Promise<void> {
    const { client, ledger, random } = this.#setting;
    const { user, panel } = seat;
    const button = choose(random, panel, ...actions);
    if (!button) throw new Error(`Game ${gameOn(panel)} offers no ${actions.join(" or ")} button`);
    seat.panel = await ledger.insist(
      () => client.forge(user, panel, button.id),
      moveOf(button.press, user.id, mustWait),
    );
  }

  #run(user: User, name: string, options: CommandInput["options"] = {}): Promise<Message> {
    const { client, ledger, channel } = this.#setting;
    return ledger.insist(() => client.command(user, channel, { name: `battleship ${name}`, options }));
  }
}
