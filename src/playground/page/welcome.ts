import { button, element } from "./dom.ts";
import type { PersonView, SceneView } from "./protocol.ts";
import { startersFor } from "./starters.ts";
import type { Starter } from "./starters.ts";

/** What stands at the top of the first channel. */
export function drawWelcome(
  person: PersonView,
  scene: SceneView,
  start: (starter: Starter) => void,
): HTMLElement {
  const { bot, people, commands } = scene;
  const names = new Intl.ListFormat("en-GB").format(people.map(({ name }) => name));
  const starters = startersFor(person, scene).map((starter, at) =>
    button(
      { class: at === 0 ? "button primary" : "button", title: starter.line },
      () => start(starter),
      starter.label,
    ),
  );
  return element(
    "div",
    { class: "welcome stack" },
    element("h2", {}, `${bot.name} playground`),
    element(
      "p",
      {},
      `This is the real bot on a simulated Discord. You play all three people: ${names}.`,
      element("span", { class: "narrow" }, " Switch between them at the top."),
    ),
    element("div", { class: "starters" }, ...starters),
    element(
      "p",
      { class: "note" },
      commands.length > 0 ? "Type / below for every command." : `Waiting for ${bot.name} to log in…`,
    ),
  );
}
