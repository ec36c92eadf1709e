import { counted } from "../icu.ts";
import { who, THEME } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Contre ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tir"),
  "prompt.missiles-left": `encore ${counted("count", "missile")}`,
  "prompt.too-early": "Il est trop tôt pour que cela compte comme une défaite.",
  "prompt.loss": "Cela compte comme une défaite.",
  "prompt.daily-loss": "Cela compte comme une défaite, et comme ton seul essai.",
  "prompt.counts-soon": "Cela change dès qu’un navire est touché ou que vous avez tiré tous les deux.",
  "prompt.cancel-title": "Annuler ton défi ?",
  "prompt.cancel": "Personne ne l’a encore accepté.",
  "button.keep-challenge": "Le garder",
  "prompt.resign-title": "Abandonner cette partie ?",
  "prompt.clock-runs": "Le temps continue de s’écouler.",
  "button.keep-playing": "Continuer à jouer",
  "button.confirm-resign": "Oui, abandonner",
  "prompt.replace-title": "Tu as une partie en cours ici",
  "prompt.replace": "Reprends-la, ou abandonne-la pour lancer la nouvelle.",
  "button.resume": "Reprendre",
  "button.give-up": "Abandonner",
  "prompt.forget-title": "Effacer toutes tes données de bataille navale ?",
  "prompt.forget":
    "Tes parties en cours sont abandonnées. Tes parties, placements, statistiques, cotes et réglages sont ensuite effacés, sur tous les serveurs. C’est irréversible.\n-# Les limites du jour et un éventuel masquage par la modération restent. Le bot les garde sans ton nom.",
  "button.keep-data": "Les garder",
  "button.erase": "Tout effacer",
  "settings.title": "Tes réglages",
  "settings.theme": `Thème : **${THEME}**`,
  "settings.reminders-on": "Rappels : **activés**\n-# Tu reçois une mention quand c’est ton tour.",
  "settings.reminders-off":
    "Rappels : **désactivés**\n-# Tu ne reçois pas de mention, mais ton délai court toujours.",
  "settings.language": "Langue : **{language}**",
  "settings.language-followed": "Langue : **{language}**\n-# Elle suit celle de ton appli Discord.",
  "settings.how":
    "Modifie-les avec les options `theme`, `reminders` et `language` de `/battleship settings`.",
  "prompt.loss-if-attacked": "Cela compte comme une défaite si ton adversaire a déjà lancé son attaque.",
};
