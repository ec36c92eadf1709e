import { PermissionFlagsBits } from "discord-api-types/v10";
import { listedMember } from "../../src/playground/simulator/directory.ts";
import type { Role, User } from "../../src/playground/simulator/model.ts";
import type { Simulator } from "../../src/playground/simulator/simulator.ts";
import { Person } from "./person.ts";
import { Room } from "./room.ts";

/** A guild with one channel and three people, and ways to add more. `settle` is awaited after each action. */
export function createStage(discord: Simulator, settle: () => Promise<void> = async () => {}) {
  const { directory } = discord;
  const guild = directory.addGuild("Harbour");

  /** A further text channel, in the first guild by default. */
  const addChannel = (name = "channel", within = guild, kind: "text" | "voice" | "forum" = "text") =>
    new Room(discord, directory.addChannel(within, name, { kind }));
  const channel = addChannel("general");

  /** Someone new, in the first channel. `installed` adds the app to their account. */
  const addPerson = (
    name: string,
    options?: { username?: string; bot?: boolean; installed?: boolean; locale?: string },
  ) => new Person(discord, directory.addUser(name, options), channel, settle);

  const [ada, ben, cleo] = [addPerson("Ada"), addPerson("Ben"), addPerson("Cleo")];
  cleo.member.permissions |= PermissionFlagsBits.ManageMessages;

  return {
    discord,
    guild,
    channel,
    ada,
    ben,
    /** Has Manage Messages. */
    cleo,
    /** The bot as a user, to pass as an option. */
    botUser: directory.bot,
    addPerson,
    addChannel,
    /** A role in the first guild, above the earlier ones, held by these people. */
    addRole(this: void, name: string, options?: Partial<Role>, ...holders: User[]) {
      const role = directory.addRole(guild, name, options);
      for (const user of holders) listedMember(guild, user).roles.add(role);
      return role;
    },
    /** A channel in a new guild. The nth guild, counting from 0, is on shard n modulo the shard count. */
    addGuild: (options?: { installed?: boolean }) =>
      addChannel("general", directory.addGuild("Guild", options)),
    /** One person makes a DM with the bot, two a DM with each other, and more a group DM. */
    addDm: (...people: Person[]) => new Room(discord, directory.addDm(...people.map(({ user }) => user))),
  };
}

export type Stage = ReturnType<typeof createStage>;
