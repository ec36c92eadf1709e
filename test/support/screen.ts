import { ComponentType } from "discord-api-types/v10";
import { picturesOf } from "../../src/playground/simulator/attachments.ts";
import { allComponents, buttonsOf, selectsOf, textsOf } from "../../src/playground/simulator/components.ts";
import { linksOf } from "../../src/playground/simulator/links.ts";
import { isPlaceholder } from "../../src/playground/simulator/messages.ts";
import type { Message } from "../../src/playground/simulator/model.ts";

/** A message as it looked at one moment. `current` gives what it has become. */
export class Screen {
  readonly message: Message;

  constructor(message: Message) {
    this.message = message;
  }

  get id() {
    return this.message.id;
  }

  /** Undefined once the message has been deleted. */
  get current() {
    const message = this.message.channel.messages.get(this.id);
    return message && new Screen(message);
  }

  get ephemeral() {
    return this.message.viewer !== undefined;
  }

  /** Whether it is a deferred reply that has not been filled in. */
  get thinking() {
    return isPlaceholder(this.message);
  }

  /** The content, then each Text Display's markdown. */
  get texts() {
    return textsOf(this.message);
  }

  get text() {
    return this.texts.join("\n");
  }

  /** In reading order. */
  get pictures() {
    return picturesOf(this.message).map(({ alt, filename, bytes }) => ({ alt, filename, bytes }));
  }

  /** The `label` and `url` of each link in its texts, then of each link button. */
  get links() {
    return linksOf(this.message);
  }

  /** The ids of those whom it mentions now, and so is highlighted for. */
  get mentions() {
    return this.message.mentions;
  }

  get accent() {
    const container = allComponents(this.message).find((it) => it.type === ComponentType.Container);
    return container?.accent_color ?? undefined;
  }

  /** Every button in full. One without a label goes by its emoji. */
  get controls() {
    return buttonsOf(this.message).map((button) => ({
      label: ("label" in button && button.label) || ("emoji" in button && button.emoji?.name) || "",
      customId: "custom_id" in button ? button.custom_id : "",
      style: button.style,
      disabled: button.disabled ?? false,
    }));
  }

  /** The labels of the buttons that can be pressed. */
  get buttons() {
    return this.controls.filter((button) => !button.disabled).map((button) => button.label);
  }

  get disabledButtons() {
    return this.controls.filter((button) => button.disabled).map((button) => button.label);
  }

  get selects() {
    return selectsOf(this.message);
  }

  toString() {
    const labels = this.controls.map(({ label, disabled }) => (disabled ? `(${label})` : `[${label}]`));
    return `${this.text}\n${labels.join(" ")}`;
  }
}
