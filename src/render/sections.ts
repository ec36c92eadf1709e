import { ButtonBuilder, SectionBuilder } from "@discordjs/builders";
import { ButtonStyle } from "discord-api-types/v10";
import type { Button, Nothing, Part } from "./parts.ts";

export function linkButton(label: string, url: string): Button {
  return new ButtonBuilder().setLabel(label).setURL(url).setStyle(ButtonStyle.Link).toJSON();
}

/** Lines of text with a button beside them. */
export function section(lines: readonly (string | Nothing)[], accessory: Button): Part {
  return new SectionBuilder()
    .addTextDisplayComponents((display) => display.setContent(lines.filter(Boolean).join("\n")))
    .setButtonAccessory(new ButtonBuilder(accessory))
    .toJSON();
}
