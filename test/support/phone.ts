import { createServer } from "node:http";
import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { Browser } from "playwright-core";
import { readAsset } from "../../src/playground/assets.ts";
import { contentsView } from "../../src/playground/message-view.ts";
import type { MessageView, SceneView } from "../../src/playground/page/protocol.ts";
import { checkAttachments } from "../../src/playground/simulator/attachments.ts";
import { closeServer, listenOnLoopback } from "../../src/playground/simulator/loopback.ts";
import type { Attachment } from "../../src/playground/simulator/model.ts";
import { PHONE } from "./browser.ts";
import { Layout, measure } from "./layout.ts";
import { Screen } from "./screen.ts";

// tsx wraps named functions in `__name`, which then reaches the page inside `measure`.
const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/layout.css"><link rel="stylesheet" href="/message.css">
<style>body { display: grid; align-content: end; grid-template-columns: 100%; height: auto; min-height: 100dvh; background: var(--chat) }</style>
<script type="module">
  import { drawMessage } from "/message.js";
  window.__name = (named) => named;
  window.measure = ${measure.toString()};
  window.draw = async (message, scene, background) => {
    document.documentElement.dataset.background = background;
    // Painting costs more than all the rest, and only a screenshot needs it.
    document.body.style.visibility = "hidden";
    document.body.replaceChildren(drawMessage(message, { scene, person: scene.people[0] }));
    await Promise.all(Array.from(document.querySelectorAll("img:not(.emoji)"), (it) => it.decode()));
    // Laying the text out starts the loading of its fonts.
    document.body.getBoundingClientRect();
    if (document.fonts.status === "loading") await document.fonts.ready;
    return JSON.stringify(measure());
  };
</script><body>`;

export interface DrawOptions {
  /** What `attachment://` names, as discord.js's REST takes it. A `Screen` brings its own. */
  readonly files?: readonly { readonly name: string; readonly data: Uint8Array }[];
  /** Whether it ends with "Only you can see this". A body does by default, since that is taller. */
  readonly ephemeral?: boolean;
  readonly background?: "dark" | "light";
  /** For timestamps. */
  readonly locale?: string;
  /** For mentions of people and channels, by id. */
  readonly names?: Readonly<Record<string, string>>;
}

/** One page at a phone's width, which draws any message as the playground does. It needs no bot. */
export async function openPhone(browser: Browser, { scale = 1 } = {}) {
  const server = createServer(({ url = "" }, response) => {
    void readAsset(url).then((asset) => {
      const { type, content } = url === "/" ? { type: "text/html", content: HTML } : (asset ?? {});
      response
        .writeHead(content ? 200 : 404, {
          "Content-Type": type ?? "text/plain",
          "Cache-Control": "max-age=3600",
        })
        .end(content);
    });
  });
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: scale });
  await page.goto(`http://${await listenOnLoopback(server, 0)}`);

  return {
    page,

    /** Replaces what is shown with a screen or a message's JSON, and measures it. */
    async draw(this: void, message: Screen | object, options: DrawOptions = {}) {
      const shown = [viewOf(message, options), sceneOf(options), options.background ?? "dark"];
      return new Layout(JSON.parse(await page.evaluate<string>(`draw(...${JSON.stringify(shown)})`)));
    },

    /** The last 600 px of what is shown, or all of it. */
    async screenshot(this: void, path?: string, { whole = false } = {}) {
      await page.evaluate(async () => {
        await Promise.all(Array.from(document.images, (it) => it.decode()));
        document.body.style.visibility = "visible";
        scrollTo(0, document.body.scrollHeight);
      });
      return page.screenshot({ path, fullPage: whole });
    },

    async close() {
      await Promise.all([page.close(), closeServer(server)]);
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;

function viewOf(message: Screen | object, { files = [], ephemeral }: DrawOptions): MessageView {
  const isScreen = message instanceof Screen;
  const attachments = files.map(({ name, data }): Attachment => ({
    id: "0",
    filename: name,
    description: undefined,
    bytes: Buffer.from(data),
  }));
  // Through JSON, so that builders may stand for their components.
  const body = isScreen ? message.message : JSON.parse(JSON.stringify({ ...message, files: undefined }));
  const contents = {
    flags: body.flags ?? 0,
    content: body.content ?? "",
    components: body.components ?? [],
    attachments: isScreen ? body.attachments : attachments,
  };
  if (
    !isScreen &&
    contents.components.some(({ type }: { type: ComponentType }) => type !== ComponentType.ActionRow)
  )
    contents.flags |= MessageFlags.IsComponentsV2;
  checkAttachments(contents, () => {});
  return {
    id: "0",
    channel: "0",
    author: undefined,
    viewer: (ephemeral ?? (!isScreen || message.ephemeral)) ? "0" : undefined,
    mentions: [],
    notified: [],
    usage: undefined,
    thread: undefined,
    createdAt: Date.UTC(2030, 0, 15, 12),
    thinking: false,
    ...contentsView(contents),
  };
}

function sceneOf({ names = {}, locale = "en-GB" }: DrawOptions): SceneView {
  const named = Object.entries(names).map(([id, name]) => ({ id, name }));
  return {
    bot: { id: "bot", name: "Battleship" },
    people: [{ id: "0", name: "Ada" }, ...named].map((it) => ({ ...it, locale, moderator: false })),
    channels: named.map((it) => ({ ...it, parent: undefined })),
    languages: {},
    roles: named,
    commands: [],
    userCommands: [],
  };
}
