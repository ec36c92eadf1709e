import { element, link } from "./dom.ts";
import type { SceneView } from "./protocol.ts";

export interface Settings {
  readonly channel: string;
  readonly locale: string;
  readonly openChannel: (id: string) => void;
  readonly setLocale: (locale: string) => void;
  readonly runOn: (command: string, personId: string) => void;
}

const BACKGROUNDS = { dark: "Dark", light: "Light" };

export function restoreBackground(): void {
  setBackground(localStorage.getItem("background") ?? "dark");
}

function setBackground(background: string): void {
  localStorage.setItem("background", background);
  document.documentElement.dataset["background"] = background;
}

/** One person's menu. It is filled when it opens, since threads come and the background is shared. */
export function drawSettings(scene: SceneView, current: () => Settings): HTMLElement {
  const sheet = element("div", { class: "sheet stack" });
  const summary = element("summary", { "aria-label": "Settings" }, "•••");
  const menu = element("details", { class: "settings" }, summary, sheet);

  function picker(
    label: string,
    names: Readonly<Record<string, string>>,
    chosen: string | undefined,
    pick: (value: string) => void,
  ): HTMLElement {
    const options = Object.entries(names).map(([value, name]) =>
      element("option", { value, selected: value === chosen }, name),
    );
    const select = element("select", { "aria-label": label }, ...options);
    select.addEventListener("change", () => {
      menu.open = false;
      pick(select.value);
    });
    return element("label", {}, label, select);
  }

  summary.addEventListener("click", () => {
    const { channel, locale, openChannel, setLocale, runOn } = current();
    const channels = scene.channels.map(({ id, name, parent }) => [
      id,
      parent ? `Thread: ${name}` : `#${name}`,
    ]);
    const people = Object.fromEntries([...scene.people, scene.bot].map(({ id, name }) => [id, name]));
    sheet.replaceChildren(
      ...scene.userCommands.map((command) =>
        picker(command, { "": "Pick a member", ...people }, "", (id) => runOn(command, id)),
      ),
      picker("Channel", Object.fromEntries(channels), channel, openChannel),
      picker("Language", scene.languages, locale, setLocale),
      picker("Background", BACKGROUNDS, document.documentElement.dataset["background"], setBackground),
      element(
        "p",
        { class: "note" },
        "Emoji: ",
        link("https://github.com/discord/twemoji", "link", "Twemoji"),
        ", by Twitter and other contributors, under ",
        link("https://creativecommons.org/licenses/by/4.0/", "link", "CC BY 4.0"),
      ),
    );
  });
  return menu;
}

export function closeSettingsOutside({ target }: Event): void {
  for (const menu of document.querySelectorAll("details")) menu.open &&= menu.contains(target as Node);
}
