import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Answer } from "../../src/playground/simulator/interactions.ts";
import type { Message } from "../../src/playground/simulator/model.ts";
import { buttonsOn, gameOn } from "./buttons.ts";
import type { Move } from "./moves.ts";

const RETRY_MS = 50;

/** What the players were told. It never looks at the database. */
export class Ledger extends EventEmitter<{ answer: []; open: [] }> {
  readonly acknowledged: Move[] = [];
  /** Sent, and so far not answered. These may or may not have been saved. */
  readonly unanswered = new Set<Move>();
  answers = 0;
  #isOpen = false;

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  /** Lets the players act. */
  open(): void {
    this.#isOpen = true;
    this.emit("open");
  }

  /** Holds back their next actions. Answers still on their way are recorded. */
  close(): void {
    this.#isOpen = false;
  }

  /** Repeats an action, as a person would, until its answer is the one wanted. */
  async repeat(act: () => Promise<Answer>, isWanted: (answer: Answer) => boolean): Promise<Answer> {
    for (;;) {
      while (!this.#isOpen) await once(this, "open");
      const answer = await act();
      if (isWanted(answer)) return answer;
      await setTimeout(RETRY_MS);
    }
  }

  /** Until the bot answers with the game. A deferral promises nothing. */
  async insist(act: () => Promise<Answer>, move?: Move): Promise<Message> {
    const send = (): Promise<Answer> => {
      if (move) this.unanswered.add(move);
      return act();
    };
    const message = gameMessageOf(await this.repeat(send, (it) => gameMessageOf(it) !== undefined))!;
    if (move) this.unanswered.delete(move);
    if (move) this.acknowledged.push(move);
    this.answers++;
    this.emit("answer");
    return message;
  }
}

function gameMessageOf(answer: Answer): Message | undefined {
  const message = answer.type === "reply" || answer.type === "update" ? answer.message : undefined;
  // A tournament game that does not count has no Review, and so ends with no button that names it.
  const showsGame =
    message && (gameOn(message) || buttonsOn(message).some(({ press }) => press.action === "nextGame"));
  return showsGame ? message : undefined;
}
