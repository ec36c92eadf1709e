import { textsOf } from "./components.ts";
import type { AllowedMentions, Message } from "./model.ts";

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@everyone|@here/g;

/** Whom a message mentions. Backslashes and code spans are not trusted to silence a mention. */
export function mentioned(message: Message, allowed: AllowedMentions | null | undefined): string[] {
  const { parse, users, roles } = allowed ?? {
    parse: message.origin ? ["users"] : ["users", "roles", "everyone"],
  };
  const targets = new Set<string>();
  for (const { groups } of textsOf(message).join("\n").matchAll(MENTION)) {
    const { user, role } = groups ?? {};
    if (user) {
      if (parse?.includes("users") || users?.includes(user)) targets.add(user);
    } else if (role) {
      if (parse?.includes("roles") || roles?.includes(role)) targets.add(`&${role}`);
    } else if (parse?.includes("everyone")) targets.add("everyone");
  }
  return [...targets];
}
