import { drawComponent } from "./components.ts";
import { button, element } from "./dom.ts";
import type { MessageView, PersonView, SceneView } from "./protocol.ts";
import type { Act } from "./connection.ts";
import { drawTime } from "./time.ts";

/** One message as one person sees it. */
export function drawMessage(
  message: MessageView,
  person: PersonView,
  scene: SceneView,
  act: Act,
): HTMLElement {
  const { id, viewer, usage, notified } = message;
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
    : message.components.map((it) => drawComponent(it, { scene, use: (...used) => void send(...used) }));
  const dismiss = button(
    { class: "link" },
    () => void act({ type: "dismiss", message: id }),
    "Dismiss message",
  );

  return element(
    "article",
    {
      "aria-label": viewer ? "Private message" : "Public message",
      "data-private": viewer !== undefined,
      "data-pinged": notified.includes(person.id) || notified.includes("everyone"),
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
      drawAvatar(bot),
      element("strong", {}, bot.name),
      element("span", { class: "badge" }, "APP"),
      drawTime(message.createdAt, "t", "note"),
    ),
    element("div", { class: "stack" }, ...body),
    failure,
    viewer !== undefined && element("footer", { class: "note" }, "Only you can see this • ", dismiss),
  );
}

export function drawAvatar({ name }: PersonView): HTMLElement {
  return element("span", { class: "avatar", "aria-hidden": "true" }, name.slice(0, 1));
}
