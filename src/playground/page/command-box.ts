import { readLine, valuesOf } from "./command-line.ts";
import { button, element } from "./dom.ts";
import type { Action, CommandView } from "./protocol.ts";
import type { Act } from "./connection.ts";
import { menuFor } from "./suggestions.ts";
import type { Menu, Suggestion } from "./suggestions.ts";

/** The box in which a person chats and types slash commands, with its menu of suggestions. */
export class CommandBox {
  readonly element: HTMLFormElement;
  readonly #input = element("input", {
    role: "combobox",
    "aria-label": "Command",
    "aria-expanded": "false",
    placeholder: "Chat, or / for commands",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  readonly #popup = element("div", { class: "menu", hidden: true });
  readonly #failure = element("p", { class: "failure", role: "alert" });
  readonly #commands: readonly CommandView[];
  readonly #act: Act;
  #menu: Menu | undefined;
  #highlighted = -1;

  constructor(commands: readonly CommandView[], act: Act) {
    this.#commands = commands;
    this.#act = act;
    const browse = button({ "aria-label": "Browse commands" }, () => this.#setLine("/"), "+");
    const bar = element("div", { class: "bar" }, browse, this.#input, element("button", {}, "Send"));
    this.element = element("form", { class: "command-box" }, this.#popup, this.#failure, bar);

    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    this.#input.addEventListener("input", () => void this.#suggest());
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    this.#input.addEventListener("blur", () => this.#show(undefined));
    // The input keeps its focus, and so its menu, through a click on a suggestion.
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Sends a line as if it had been typed. */
  run(line: string): void {
    this.#input.value = line;
    void this.#submit();
  }

  #onKey(event: KeyboardEvent): void {
    const items = this.#menu?.items ?? [];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const taken = { Tab: items[Math.max(this.#highlighted, 0)], Enter: items[this.#highlighted] }[event.key];
    if (event.key === "Escape") this.#show(undefined);
    else if (step && items.length > 0) {
      this.#show(this.#menu, (Math.max(this.#highlighted + step, -1) + items.length) % items.length);
    } else if (taken && !event.shiftKey) this.#setLine(taken.line);
    else return;
    event.preventDefault();
  }

  #setLine(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    void this.#suggest();
  }

  async #suggest(): Promise<void> {
    const text = this.#input.value;
    this.#failure.textContent = "";
    // A suggestion made for an earlier line must not be taken for this one.
    this.#menu = undefined;
    const menu = isCommand(text) ? await menuFor(text, this.#commands, this.#act) : undefined;
    if (text === this.#input.value && document.activeElement === this.#input) this.#show(menu);
  }

  #show(menu: Menu | undefined, highlighted = -1): void {
    this.#menu = menu;
    this.#highlighted = highlighted;
    this.#popup.hidden = !menu;
    this.#input.ariaExpanded = String(Boolean(menu));
    const options = menu?.items.map((item, at) => this.#drawItem(item, at === highlighted)) ?? [];
    this.#popup.replaceChildren(
      element("p", { class: "note" }, menu?.title),
      element("ul", { role: "listbox", "aria-label": "Suggestions" }, ...options),
    );
    options[highlighted]?.scrollIntoView({ block: "nearest" });
  }

  #drawItem({ label, detail, line }: Suggestion, isHighlighted: boolean): HTMLElement {
    const attributes = { role: "option", "aria-label": label, "aria-selected": String(isHighlighted) };
    const item = element("li", attributes, label, element("span", { class: "note" }, detail));
    item.addEventListener("click", () => this.#setLine(line));
    return item;
  }

  async #submit(): Promise<void> {
    const text = this.#input.value;
    if (text.trim() === "") return;
    if (!isCommand(text)) return this.#send({ type: "chat", text }, text);
    const line = readLine(text, this.#commands);
    if (!line) {
      const [first] = (await menuFor(text, this.#commands, this.#act)).items;
      return first
        ? this.#setLine(first.line)
        : this.#fail("That is not a command. Type / to see them all", text);
    }
    const { options, problem } = valuesOf(line);
    if (problem) return this.#fail(problem, text);
    await this.#send({ type: "command", name: line.command.name, options }, text);
  }

  async #send(action: Action, text: string): Promise<void> {
    this.#input.value = "";
    this.#failure.textContent = "";
    this.#show(undefined);
    const { failure } = await this.#act(action);
    if (failure) this.#fail(failure, text);
  }

  /** Hands the line back to be mended, unless a new one has been started. */
  #fail(reason: string, text: string): void {
    this.#show(undefined);
    this.#failure.textContent = reason;
    this.#input.value ||= text;
  }
}

function isCommand(text: string): boolean {
  return text.trimStart().startsWith("/");
}
