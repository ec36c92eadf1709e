import { follow } from "./connection.ts";
import { button } from "./dom.ts";
import { Pane } from "./pane.ts";
import type { MessageView, SceneView } from "./protocol.ts";
import { closeSettingsOutside, restoreBackground } from "./settings.ts";
import type { Starter } from "./starters.ts";
import { refreshRelativeTimes } from "./time.ts";

const tabs = document.querySelector("nav")!;
const main = document.querySelector("main")!;
const lost = document.querySelector<HTMLElement>("#lost")!;
let panes: Pane[] = [];
let channels: SceneView["channels"] = [];
/** Only a newer message marks a tab, and so no edit does. */
let newsSince = Date.now();

function setScene(scene: SceneView): void {
  document.title = `${scene.bot.name} playground`;
  lost.hidden = true;
  channels = scene.channels;
  panes = scene.people.map((person) => new Pane(person, scene, start));
  main.replaceChildren(...panes.map((pane) => pane.element));
  tabs.replaceChildren(
    ...scene.people.map(({ id, name }) => button({ role: "tab" }, () => switchTo(id), name)),
  );
  switchTo(sessionStorage.getItem("person"));
}

/** Only a narrow screen hides the other panes. */
function switchTo(id: string | null): Pane {
  const chosen = panes.find(({ person }) => person.id === id) ?? panes[0]!;
  sessionStorage.setItem("person", chosen.person.id);
  for (const [at, pane] of panes.entries()) {
    pane.element.toggleAttribute("data-current", pane === chosen);
    tabs.children[at]?.setAttribute("aria-selected", String(pane === chosen));
  }
  tabs.querySelector('[aria-selected="true"]')?.removeAttribute("data-pinged");
  return chosen;
}

function start({ person, line }: Starter): void {
  switchTo(person.id).run(line);
}

function show(message: MessageView): void {
  const { thread, notified, createdAt } = message;
  if (thread && !channels.some(({ id }) => id === thread.id)) channels.push(thread);
  for (const [at, pane] of panes.entries()) {
    pane.show(message);
    const isNews = createdAt > newsSince && notified.includes(pane.person.id);
    if (isNews && !pane.element.hasAttribute("data-current"))
      tabs.children[at]?.setAttribute("data-pinged", "");
  }
  newsSince = Math.max(newsSince, createdAt);
}

restoreBackground();
follow(
  (event) => {
    if (event.type === "scene") setScene(event.scene);
    else if (event.type === "message") show(event.message);
    else for (const pane of panes) pane.remove(event.id);
  },
  () => (lost.hidden = false),
);
document.addEventListener("pointerdown", closeSettingsOutside);
setInterval(refreshRelativeTimes, 1000);
