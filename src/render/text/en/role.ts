export const role = {
  "option.setup.role": "A role, with no permissions, for each season's champion",
  "setup.role": "**The champion gets {value}.**",
  "setup.role-unset": "The champion gets no `role`.",
  "setup.role-blocked": "**{role} cannot be given yet.**",
  "setup.unchanged": "Nothing was changed.",
  "role.not-allowed": "You need the Manage Roles permission to choose a role.",
  "role.above-you": "You can choose only a role that is below your own highest.",
  "role.gone": "That role has been deleted. Choose another.",
  "role.managed": "That role is everyone's, or belongs to a bot or an integration, so it cannot be given.",
  "role.powerful":
    "That role has permissions, in the server or in a channel. A prize role can't have any, so remove them first.",
  "role.above-bot":
    "That role is not below the bot's. In Server Settings → Roles, drag the bot's role above it.",
  "role.not-granted": "In Server Settings → Roles, give the bot's role **Manage Roles**.",
  "role.refused": "Discord would not let the bot check or change that role.",
  "role.failed": "The bot could not hand over {role}.",
  "role.trophy-safe": "Nobody loses a trophy over this.",
  "button.try-again": "Try again",
} as const;
