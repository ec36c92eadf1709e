import { textsOf } from "../../src/playground/simulator/components.ts";
import type { CommandInput } from "../../src/playground/simulator/command-input.ts";
import type { Answer } from "../../src/playground/simulator/interactions.ts";
import type { Channel, Message, User } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { ACCENTS } from "../../src/render/parts.ts";
import { MESSAGES } from "../../src/render/text/en/index.ts";
import { actionOf, isOver, moveOn, offered, read, type Screen } from "./screen.ts";

export type Mode = "solo" | "duel";

/** Who plays a table's next game: one player for a solo game, two for a duel. */
export type Cast = () => [host: User, opponent?: User];

/** How long players wait for their screens to change, before they press Refresh. */
const PATIENCE_MS = 5000;

export interface Tap {
  /** The subcommand, or the action in the button's id. */
  readonly action: string;
  readonly button: string | undefined;
  readonly player: User;
  readonly outcome: "served" | "busy" | "refused" | "unanswered";
  readonly hasPicture: boolean;
  /** From sending the interaction to receiving its first answer. */
  readonly ms: number;
}

function warningOn(message: Message): string | undefined {
  const [container] = message.components;
  const isWarning = container && "accent_color" in container && container.accent_color === ACCENTS.warning;
  return isWarning ? textsOf(message).join() : undefined;
}

/** A channel where people play one game after another, by what their screens show. */
export class Table {
  readonly channel: Channel;
  readonly #discord: Simulator;
  readonly #cast: Cast;
  readonly #terms: CommandInput["options"];
  #players: User[] = [];
  /** Each player's panel, and under `undefined` the board. */
  readonly #screens = new Map<User | undefined, Screen>();
  /** The screens that the latest tap has yet to change. */
  #awaited = new Set<User | undefined>();
  #notice: string | undefined;
  #settle: (() => void) | undefined;

  constructor(discord: Simulator, channel: Channel, cast: Cast, terms?: CommandInput["options"]) {
    this.#discord = discord;
    this.channel = channel;
    this.#cast = cast;
    this.#terms = terms;
  }

  get isBetweenGames(): boolean {
    const panel = this.#screens.get(this.#players[0]);
    return !panel || isOver(panel);
  }

  panelOf(player: User): Screen | undefined {
    return this.#screens.get(player);
  }

  see(message: Message): void {
    const { viewer } = message;
    if (message.components.length === 0 || (viewer && !this.#players.includes(viewer))) return;
    const { buttons } = read(message);
    if (buttons.length === 0) this.#notice = warningOn(message);
    // A reminder is public too, but it is not the board.
    else if (actionOf(buttons[0]!) !== "turn") {
      this.#screens.set(viewer, { message, buttons });
      this.#awaited.delete(viewer);
    }
    if (this.#notice !== undefined || this.#awaited.size === 0) this.#settle?.();
  }

  /** Makes the next tap. It resolves once every screen that the tap changes has been redrawn. */
  tap(): Promise<Tap> {
    if (this.isBetweenGames) return this.#start();
    const [host, guest] = this.#players as [User, User?];
    const board = this.#screens.get(undefined);
    const [accept] = offered(board, "accept");
    if (guest && board && accept) return this.press(guest, board.message, accept);

    for (const player of this.#players) {
      const panel = this.#screens.get(player);
      const move = panel && moveOn(panel);
      if (panel && move) return this.press(player, panel.message, move);
    }
    // Only an overloaded bot leaves both players without a move.
    const player = guest && Math.random() < 0.5 ? guest : host;
    return this.#send("show", undefined, player, [player], () => this.#run(player, "show"));
  }

  #start(): Promise<Tap> {
    const [host, opponent] = this.#cast();
    this.#players = opponent ? [host, opponent] : [host];
    this.#screens.clear();
    return opponent
      ? this.#send("challenge", undefined, host, [host, undefined], () =>
          this.#run(host, "challenge", { ...this.#terms, opponent }),
        )
      : this.#send("solo", undefined, host, [host], () => this.#run(host, "solo", this.#terms));
  }

  #run(player: User, subcommand: string, options?: CommandInput["options"]): Promise<Answer> {
    return this.#discord.client.command(player, this.channel, { name: `battleship ${subcommand}`, options });
  }

  press(player: User, message: Message, button: string): Promise<Tap> {
    const action = actionOf(button);
    const changes = this.#players.length > 1 && action !== "aim" ? [...this.#players, undefined] : [player];
    return this.#send(action, button, player, changes, () =>
      this.#discord.client.forge(player, message, button),
    );
  }

  async #send(
    action: string,
    button: string | undefined,
    player: User,
    changes: (User | undefined)[],
    send: () => Promise<Answer>,
  ): Promise<Tap> {
    this.#awaited = new Set(changes);
    this.#notice = undefined;
    const sentAt = performance.now();
    const { type } = await send();
    const ms = performance.now() - sentAt;
    const outcome = type === "none" ? "unanswered" : await this.#outcome(player);
    const hasPicture = !!this.panelOf(player)?.message.attachments.length;
    return { action, button, player, outcome, hasPicture, ms };
  }

  async #outcome(player: User): Promise<Tap["outcome"]> {
    if (this.#notice === undefined && this.#awaited.size > 0) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS);
        this.#settle = () => resolve(clearTimeout(timer));
      });
    }
    if (this.#notice === undefined) return this.#awaited.has(player) ? "unanswered" : "served";
    return this.#notice === MESSAGES["trouble.busy"] ? "busy" : "refused";
  }
}
