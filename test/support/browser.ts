import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import type { Browser, Locator, Page } from "playwright-core";

export const DESKTOP = { width: 1440, height: 1000 };
export const PHONE = { width: 360, height: 600 };

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function findChromium() {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env["CHROMIUM_PATH"] || onPath.find((path) => existsSync(path));
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found: put it on PATH, or name it in CHROMIUM_PATH");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Opens the playground's page. `errors` collects whatever it throws or its security policy blocks. */
export async function openPage(browser: Browser, url: string, viewport = DESKTOP) {
  const page = await browser.newPage({ viewport });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error") errors.push(line.text());
  });
  await page.goto(url);
  await page.getByText("Type / below").first().waitFor({ state: "attached" });
  return {
    page,
    errors,
    ada: new Pane(page, "Ada"),
    ben: new Pane(page, "Ben"),
    cleo: new Pane(page, "Cleo"),
  };
}

/** One person's side of the page. An action resolves once the bot has answered it. */
export class Pane {
  readonly region: Locator;
  readonly #tab: Locator;

  constructor(page: Page, name: string) {
    this.region = page.locator(`section[aria-label="${name}"]`);
    this.#tab = page.locator('[role="tab"][aria-selected="false"]', { hasText: name });
  }

  get privateMessages() {
    return this.region.getByLabel("Private message");
  }

  get publicMessages() {
    return this.region.getByLabel("Public message");
  }

  /** Their newest ephemeral message. */
  get screen() {
    return this.privateMessages.last();
  }

  get chat() {
    return this.region.getByLabel("Chat message");
  }

  get box() {
    return this.region.getByRole("combobox", { name: "Command" });
  }

  /** The entries of the command box's menu. */
  get suggestions() {
    return this.region.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
  }

  /** The newest button with this label, in the given message or in any. */
  button(label: string | RegExp, within = this.region) {
    return within.getByRole("button", { name: label, exact: true }).last();
  }

  /** Switches to this person, if the screen is too narrow to show everyone. */
  async show() {
    if (await this.#tab.isVisible()) await this.#tab.click();
  }

  /** Sends a whole line, such as "/poll create topic:lunch". Without a slash it is chat. */
  async run(line: string) {
    await this.show();
    await this.box.fill(line);
    await this.box.press("Enter");
    await this.#answered();
  }

  async click(label: string | RegExp, within?: Locator) {
    await this.show();
    await this.button(label, within).click();
    await this.#answered();
  }

  async select(label: string, within = this.region) {
    await this.show();
    await within.locator(".row select").filter({ hasText: label }).last().selectOption({ label });
    await this.#answered();
  }

  /** Picks from their menu: a "Channel", a "Language", a "Background", or a member for a user command. */
  async set(setting: string, label: string) {
    await this.show();
    await this.region.getByLabel("Settings").click();
    await this.region.getByRole("combobox", { name: setting }).selectOption({ label });
    await this.#answered();
  }

  #answered() {
    return this.region.and(this.region.page().locator('[aria-busy="false"]')).waitFor();
  }
}
