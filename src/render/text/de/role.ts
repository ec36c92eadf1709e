export const role = {
  "option.setup.role": "Eine Rolle ohne Berechtigungen für den Champion jeder Saison",
  "setup.role": "**Der Champion bekommt {value}.**",
  "setup.role-unset": "Ohne `role` gibt es keine Rolle.",
  "setup.role-blocked": "**{role} geht noch nicht.**",
  "setup.unchanged": "Es wurde nichts geändert.",
  "role.not-allowed": "Eine Rolle darf nur wählen, wer „Rollen verwalten“ hat.",
  "role.above-you": "Du kannst nur eine Rolle unter deiner höchsten wählen.",
  "role.gone": "Diese Rolle wurde gelöscht. Wähle eine andere.",
  "role.managed":
    "Diese Rolle haben alle, oder sie gehört einem Bot oder einer Integration. Sie lässt sich nicht vergeben.",
  "role.powerful":
    "Diese Rolle hat Berechtigungen auf dem Server oder in einem Kanal. Ein Preis darf keine haben: Entferne sie zuerst.",
  "role.above-bot":
    "Diese Rolle steht nicht unter der des Bots. Zieh dessen Rolle in Servereinstellungen → Rollen darüber.",
  "role.not-granted": "Gib der Rolle des Bots **Rollen verwalten** (Servereinstellungen → Rollen).",
  "role.refused": "Discord ließ den Bot diese Rolle nicht prüfen oder ändern.",
  "role.failed": "Der Bot konnte {role} nicht übergeben.",
  "role.trophy-safe": "Der Pokal geht dadurch nicht verloren.",
  "button.try-again": "Noch mal",
};
