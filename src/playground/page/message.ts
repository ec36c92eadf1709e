import { drawComponent } from "./components.ts";
import { button, element } from "./dom.ts";
import type { MessageView, PersonView, SceneView } from "./protocol.ts";
import type { Act } from "./connection.ts";
import { drawEmoji } from "./text.ts";
import type { TextContext } from "./text.ts";
import { drawTime } from "./time.ts";

/** The person for whom a message is drawn, and what they can do with it. */
export interface Reader extends Omit<TextContext, "places"> {
  readonly act: Act;
}

/** One message as one person sees it. */
export function drawMessage(message: MessageView, reader: Reader): HTMLElement {
  const { id, author, viewer, usage, mentions, thread, places } = message;
  const { scene, person, act, jump } = reader;
  const { bot } = scene;
  const failure = element("p", { class: "failure", role: "alert" });

  async function send(control: HTMLElement, customId: string, values?: string[]): Promise<void> {
    failure.textContent = "";
    control.ariaBusy = "true";
    const on = { message: id, customId };
    const outcome = await act(values ? { type: "select", ...on, values } : { type: "click", ...on });
    control.ariaBusy = null;
    failure.textContent = outcome.failure ?? "";
    // Or picking the same option again would send nothing.
    if (outcome.failure && control instanceof HTMLSelectElement)
      for (const option of control.options) option.selected = option.defaultSelected;
  }

  const body = message.thinking
    ? [element("p", { class: "note" }, `${bot.name} is thinking…`)]
    : message.components.map((it) =>
        drawComponent(it, { ...reader, places, use: (...used) => void send(...used) }),
      );
  const dismiss = button(
    { class: "link" },
    () => void act({ type: "dismiss", message: id }),
    "Dismiss message",
  );

  return element(
    "article",
    {
      "aria-label": author ? "Chat message" : viewer ? "Private message" : "Public message",
      "data-private": viewer !== undefined,
      "data-pinged": mentions.includes(person.id) || mentions.includes("everyone"),
      tabindex: "-1",
    },
    usage &&
      element(
        "p",
        { class: "note" },
        `${usage.by} used `,
        element("span", { class: "mention" }, `/${usage.command}`),
      ),
    element(
      "header",
      {},
      drawAvatar(author ?? bot, scene),
      element("strong", {}, (author ?? bot).name),
      !author && element("span", { class: "badge" }, "APP"),
      drawTime(message.createdAt, "t", person.locale, "note"),
    ),
    element("div", { class: "stack" }, ...body),
    thread &&
      button(
        { class: "thread" },
        () => jump({ channelId: thread.id }),
        drawEmoji("🧵"),
        element("strong", {}, thread.name),
        element("span", { class: "link" }, "Open ›"),
      ),
    failure,
    viewer !== undefined && element("footer", { class: "note" }, "Only you can see this • ", dismiss),
  );
}

/** While a press awaits its answer, Discord's app disables that message's buttons, but not its selects. */
export function setPending(article: HTMLElement, isPending: boolean): void {
  // A disabled button would drop the keyboard's focus.
  if (isPending && article.contains(document.activeElement)) article.focus({ preventScroll: true });
  for (const it of article.querySelectorAll<HTMLButtonElement>("button[data-usable]"))
    it.disabled = isPending;
}

export function drawAvatar({ id, name }: PersonView, { people }: SceneView): HTMLElement {
  const order = String(people.findIndex((person) => person.id === id));
  return element("span", { class: "avatar", "data-person": order, "aria-hidden": "true" }, name.slice(0, 1));
}
