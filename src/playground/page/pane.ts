import { CommandBox } from "./command-box.ts";
import { send } from "./connection.ts";
import { button, element } from "./dom.ts";
import { MessageList } from "./message-list.ts";
import { drawAvatar } from "./message.ts";
import type { Action, ChannelView, MessageView, Outcome, PlaceView, SceneView } from "./protocol.ts";
import { drawSettings } from "./settings.ts";
import type { Starter } from "./starters.ts";
import { drawWelcome } from "./welcome.ts";

const FLASH = [{ backgroundColor: "#5865f255" }, {}];

/** The server as one person sees it. It is `aria-busy` while an action of theirs awaits its answer. */
export class Pane {
  readonly element: HTMLElement;
  readonly person: SceneView["people"][number];
  readonly #scene: SceneView;
  readonly #home: ChannelView;
  readonly #lists = new Map<string, MessageList>();
  readonly #whereabouts = element("div", { class: "whereabouts" });
  readonly #scroller = element("div", { class: "scroller" });
  readonly #box: CommandBox;
  #channel: ChannelView;
  #pending = 0;

  constructor(person: Pane["person"], scene: SceneView, start: (starter: Starter) => void) {
    this.person = person;
    this.#scene = scene;
    this.#channel = this.#home = scene.channels[0]!;
    this.#box = new CommandBox(scene.commands, (action) => this.#act(action));
    this.#listOf(this.#home.id).element.append(drawWelcome(person, scene, start));
    const role = element("span", { class: "note" }, person.moderator ? "moderator and organiser" : "player");
    const settings = drawSettings(scene, () => ({
      channel: this.#channel.id,
      locale: person.locale,
      openChannel: (channelId) => this.#jump({ channelId }),
      setLocale: (locale) => void this.#act({ type: "language", locale }),
      runOn: (name, target) => void this.#act({ type: "command", name, options: {}, target }),
    }));
    this.element = element(
      "section",
      { class: "pane", "aria-label": person.name, "aria-busy": "false" },
      element("header", {}, drawAvatar(person, scene), element("strong", {}, person.name), role),
      settings,
      this.#whereabouts,
      this.#scroller,
      this.#box.element,
    );
    this.#jump({ channelId: sessionStorage.getItem(`channel:${person.id}`) ?? this.#home.id });
  }

  run(line: string): void {
    this.#box.run(line);
  }

  show(message: MessageView): void {
    if ((message.viewer ?? this.person.id) !== this.person.id) return;
    const list = this.#listOf(message.channel);
    const isNew = !list.find(message.id) && message.channel === this.#channel.id;
    list.show(message);
    // The scroller runs bottom to top, so 0 is the newest message.
    if (isNew && (message.viewer || this.#pending > 0)) this.#scroller.scrollTop = 0;
  }

  remove(id: string): void {
    for (const list of this.#lists.values()) list.remove(id);
  }

  #listOf(channel: string): MessageList {
    const list =
      this.#lists.get(channel) ??
      new MessageList({
        scene: this.#scene,
        person: this.person,
        act: (action) => this.#act(action, channel),
        jump: (place) => this.#jump(place),
      });
    this.#lists.set(channel, list);
    return list;
  }

  #jump({ channelId, messageId = "" }: PlaceView): void {
    const { channels } = this.#scene;
    const channel = channels.find(({ id }) => id === channelId) ?? this.#channel;
    const back = channels.find(({ id }) => id === channel.parent) ?? this.#home;
    const list = this.#listOf(channel.id);
    this.#channel = channel;
    sessionStorage.setItem(`channel:${this.person.id}`, channel.id);

    this.#whereabouts.hidden = channel === this.#home;
    this.#whereabouts.replaceChildren(
      button(
        { class: "link", "aria-label": `Back to #${back.name}` },
        () => this.#jump({ channelId: back.id }),
        `‹ #${back.name}`,
      ),
      element("strong", {}, channel.parent ? channel.name : `#${channel.name}`),
    );
    this.#scroller.replaceChildren(list.element);
    this.#scroller.scrollTop = 0;
    list.find(messageId)?.scrollIntoView({ block: "nearest" });
    list.find(messageId)?.animate(FLASH, 1500);
  }

  async #act(action: Action, channel = this.#channel.id): Promise<Outcome> {
    this.element.ariaBusy = String(++this.#pending > 0);
    const outcome = await send({ person: this.person.id, channel, action });
    this.element.ariaBusy = String(--this.#pending > 0);
    return outcome;
  }
}
