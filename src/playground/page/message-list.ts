import { element } from "./dom.ts";
import { drawMessage, setPending } from "./message.ts";
import type { Reader } from "./message.ts";
import type { Action, MessageView, Outcome } from "./protocol.ts";

/** One channel's messages, as one person sees them. */
export class MessageList {
  readonly element = element("div", { role: "log" });
  readonly #reader: Reader;
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #redraws = new Map<string, number>();
  /** The messages on which a press awaits its answer. */
  readonly #pending = new Set<string>();

  constructor(reader: Reader) {
    this.#reader = { ...reader, act: (action) => this.#act(action, reader) };
  }

  find(id: string): HTMLElement | undefined {
    return this.#drawn.get(id);
  }

  show(message: MessageView): void {
    const old = this.find(message.id);
    this.#cancelRedraw(message.id);
    // Replacing a button while it is held down would swallow the click.
    if (old?.matches(":active")) {
      this.#redraws.set(
        message.id,
        setTimeout(() => this.show(message), 50),
      );
      return;
    }

    const article = drawMessage(message, this.#reader);
    this.#drawn.set(message.id, article);
    setPending(article, this.#pending.has(message.id));
    const hadFocus = old?.contains(document.activeElement);
    if (old) old.replaceWith(article);
    else this.element.append(article);
    if (hadFocus) article.focus({ preventScroll: true });
  }

  remove(id: string): void {
    this.find(id)?.remove();
    this.#drawn.delete(id);
    this.#cancelRedraw(id);
  }

  #cancelRedraw(id: string): void {
    clearTimeout(this.#redraws.get(id));
    this.#redraws.delete(id);
  }

  async #act(action: Action, { act }: Reader): Promise<Outcome> {
    if (action.type !== "click") return act(action);
    this.#setPending(action.message, true);
    const outcome = await act(action);
    this.#setPending(action.message, false);
    return outcome;
  }

  #setPending(id: string, isPending: boolean): void {
    if (isPending) this.#pending.add(id);
    else this.#pending.delete(id);
    const article = this.find(id);
    if (article) setPending(article, isPending);
  }
}
