import { button } from "./dom.ts";
import { Pane } from "./pane.ts";
import type { SceneView } from "./protocol.ts";
import { follow } from "./connection.ts";
import { refreshRelativeTimes } from "./time.ts";

const tabs = document.querySelector("nav")!;
const main = document.querySelector("main")!;
const lost = document.querySelector<HTMLElement>("#lost")!;
let panes: Pane[] = [];
let current = 0;

function setScene(scene: SceneView): void {
  document.title = `${scene.bot.name} playground`;
  document.querySelector("#title")!.textContent = document.title;
  lost.hidden = true;
  panes = scene.people.map((person) => new Pane(person, scene));
  main.replaceChildren(...panes.map((pane) => pane.element));
  tabs.replaceChildren(
    ...scene.people.map(({ name }, at) => button({ role: "tab" }, () => switchTo(at), name)),
  );
  switchTo(current);
}

/** Only a narrow screen hides the other panes. */
function switchTo(chosen: number): void {
  current = chosen;
  for (const [at, pane] of panes.entries()) {
    pane.element.toggleAttribute("data-current", at === chosen);
    tabs.children[at]?.setAttribute("aria-selected", String(at === chosen));
  }
}

follow(
  (event) => {
    if (event.type === "scene") setScene(event.scene);
    else if (event.type === "message") for (const pane of panes) pane.show(event.message);
    else for (const pane of panes) pane.remove(event.id);
  },
  () => (lost.hidden = false),
);
setInterval(refreshRelativeTimes, 1000);
