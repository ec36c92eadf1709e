export type Child = Node | string | false | undefined;

/** Makes an element. A string child becomes a text node, so no text is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string | boolean | undefined>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(
  attributes: Parameters<typeof element>[1],
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function link(url: string, className: string, ...children: Child[]): HTMLAnchorElement {
  const href = /^https?:/.test(url) ? url : undefined;
  return element("a", { class: className, href, target: "_blank", rel: "noreferrer" }, ...children);
}
