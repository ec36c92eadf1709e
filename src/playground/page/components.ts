import { button, element } from "./dom.ts";
import type { ButtonView, ComponentView, SelectView } from "./protocol.ts";
import { drawEmoji, drawLink, drawNodes } from "./text.ts";
import type { TextContext } from "./text.ts";

export interface Context extends TextContext {
  /** Sends a click, or with values a selection. */
  readonly use: (control: HTMLElement, customId: string, values?: string[]) => void;
}

export function drawComponent(component: ComponentView, context: Context): HTMLElement {
  const children = "children" in component ? component.children.map((it) => drawComponent(it, context)) : [];
  switch (component.type) {
    case "text":
      return element("div", { class: "text" }, ...drawNodes(component.nodes, context));
    case "gallery":
    case "thumbnail": {
      const pictures = component.pictures.map(({ alt, source }) =>
        element("img", { src: source, alt, title: alt, decoding: "sync" }),
      );
      return element("div", { class: component.type }, ...pictures);
    }
    case "separator":
      return element("hr", { "data-divider": component.divider, "data-large": component.large });
    case "row":
      return element("div", { class: "row" }, ...children);
    case "section": {
      const texts = element("div", { class: "stack" }, ...children);
      return element("div", { class: "section" }, texts, drawComponent(component.accessory, context));
    }
    case "container": {
      const { accent } = component;
      const container = element("div", { class: "container stack" }, ...children);
      if (accent !== undefined)
        container.style.setProperty("--accent", `#${accent.toString(16).padStart(6, "0")}`);
      return container;
    }
    case "button":
      return drawButton(component, context);
    case "select":
      return drawSelect(component, context);
  }
}

function drawButton(
  { customId, url, style, emoji, label, disabled }: ButtonView,
  context: Context,
): HTMLElement {
  const face = [emoji && drawEmoji(emoji), label && element("span", {}, label)];
  if (!customId) return drawLink(url ?? "", "button", context, ...face, "↗\uFE0E");
  const attributes = {
    class: `button ${style}`,
    "aria-label": label || emoji,
    disabled,
    "data-usable": !disabled,
  };
  const made = button(attributes, () => context.use(made, customId), ...face);
  return made;
}

function drawSelect(
  { customId, placeholder, multiple, disabled, options: given }: SelectView,
  { use, scene }: Context,
): HTMLElement {
  const options =
    given ??
    [...scene.people, scene.bot].map(({ id, name }) => ({ label: name, value: id, selected: false }));
  const isBlank = !multiple && !options.some(({ selected }) => selected);
  const select = element(
    "select",
    { "aria-label": placeholder, multiple, disabled },
    isBlank && element("option", { selected: true, disabled: true, hidden: true }, placeholder),
    ...options.map(({ label, value, selected }) => element("option", { value, selected }, label)),
  );
  select.addEventListener("change", () => {
    use(
      select,
      customId,
      Array.from(select.selectedOptions, ({ value }) => value),
    );
  });
  return select;
}
