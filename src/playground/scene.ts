import type { Channel, Guild, User } from "./simulator/model.ts";
import type { Simulator } from "./simulator/simulator.ts";

/** The part of the simulator that the page shows. */
export interface Scene {
  readonly discord: Simulator;
  readonly guild: Guild;
  readonly people: readonly User[];
  readonly roundTripMs: number;
}

/** The text channels, then the threads that the bot has started. */
export function channelsOf({ discord, guild }: Scene): Channel[] {
  return discord.directory.channels().filter((channel) => channel.guild === guild);
}

export const LANGUAGES: Readonly<Record<string, string>> = {
  "en-GB": "English",
  "pt-BR": "Português",
  "es-ES": "Español",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
};
