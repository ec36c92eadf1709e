import { CommandBox } from "./command-box.ts";
import { element } from "./dom.ts";
import { drawAvatar, drawMessage } from "./message.ts";
import type { MessageView, SceneView } from "./protocol.ts";
import { send } from "./connection.ts";
import type { Act } from "./connection.ts";

/** The channel as one person sees it. It is `aria-busy` while an action of theirs awaits its answer. */
export class Pane {
  readonly element: HTMLElement;
  readonly person: SceneView["people"][number];
  readonly #scene: SceneView;
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #redraws = new Map<string, number>();
  readonly #log = element("div", { role: "log" });
  readonly #scroller = element("div", { class: "scroller" }, this.#log);
  #pending = 0;

  constructor(person: Pane["person"], scene: SceneView) {
    this.person = person;
    this.#scene = scene;
    const hint =
      scene.commands.length > 0 ? "Type / below to begin." : `Waiting for ${scene.bot.name} to log in…`;
    this.#log.append(
      element(
        "div",
        { class: "welcome" },
        element("h2", {}, `Welcome to #${scene.channel}`),
        element("p", {}, hint),
      ),
    );
    const role = element("span", { class: "note" }, person.moderator ? "spectator and moderator" : "player");
    this.element = element(
      "section",
      { class: "pane", "aria-label": person.name, "aria-busy": "false" },
      element("header", {}, drawAvatar(person), element("strong", {}, person.name), role),
      this.#scroller,
      new CommandBox(scene.commands, this.#act).element,
    );
  }

  show(message: MessageView): void {
    if ((message.viewer ?? this.person.id) !== this.person.id) return;
    const old = this.#drawn.get(message.id);
    this.#cancelRedraw(message.id);
    // Replacing a button while it is held down would swallow the click.
    if (old?.matches(":active")) {
      this.#redraws.set(
        message.id,
        setTimeout(() => this.show(message), 50),
      );
      return;
    }

    const article = drawMessage(message, this.person, this.#scene, this.#act);
    this.#drawn.set(message.id, article);
    if (old) {
      const hadFocus = old.contains(document.activeElement);
      old.replaceWith(article);
      if (hadFocus) article.focus({ preventScroll: true });
    } else {
      this.#log.append(article);
      // The scroller runs bottom to top, so 0 is the newest message.
      if (message.viewer || this.#pending > 0) this.#scroller.scrollTop = 0;
    }
  }

  remove(id: string): void {
    this.#drawn.get(id)?.remove();
    this.#drawn.delete(id);
    this.#cancelRedraw(id);
  }

  #cancelRedraw(id: string): void {
    clearTimeout(this.#redraws.get(id));
    this.#redraws.delete(id);
  }

  readonly #act: Act = async (action) => {
    this.element.ariaBusy = String(++this.#pending > 0);
    const outcome = await send(this.person.id, action);
    this.element.ariaBusy = String(--this.#pending > 0);
    return outcome;
  };
}
