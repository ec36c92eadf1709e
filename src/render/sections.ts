import { ButtonBuilder } from "@discordjs/builders";
import { ButtonStyle } from "discord-api-types/v10";
import type { Button } from "./parts.ts";

export function linkButton(label: string, url: string): Button {
  return new ButtonBuilder().setLabel(label).setURL(url).setStyle(ButtonStyle.Link).toJSON();
}
