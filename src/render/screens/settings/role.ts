import { roleMention, userMention } from "@discordjs/builders";
import type { Style } from "../../../game/terms.ts";
import type { RoleFailureView, RoleFault } from "../../../game/views/server.ts";
import { formatId } from "../../ids.ts";
import {
  button,
  type PrivateScreen,
  privateScreen,
  type PublicScreen,
  publicScreen,
  row,
  text,
} from "../../parts.ts";
import { say } from "../../text/say.ts";
import { sentences, small } from "../common/phrases.ts";

export function roleRefusal(style: Style, fault: RoleFault): PrivateScreen {
  return privateScreen("warning", [
    text(sentences(say(style, `role.${fault}`), say(style, "setup.unchanged"))),
  ]);
}

export function roleFailure(
  style: Style,
  { roleId, fault, organiserId }: RoleFailureView,
  ping: readonly string[],
): PublicScreen {
  const failure = say(style, "role.failed", { role: roleMention(roleId) });
  return publicScreen(
    "warning",
    [
      text(
        sentences(organiserId && userMention(organiserId), failure, say(style, `role.${fault}`)),
        small(say(style, "role.trophy-safe")),
      ),
      row(button(say(style, "button.try-again"), formatId("setup", {}), "main")),
    ],
    ping,
  );
}
