import { counted } from "../icu.ts";
import { who, THEME } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Contra ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tiro"),
  "prompt.missiles-left": counted("count", "misil restante", "misiles restantes"),
  "prompt.too-early": "Aún es pronto para que cuente como derrota.",
  "prompt.loss": "Cuenta como derrota.",
  "prompt.daily-loss": "Cuenta como derrota y como tu único intento.",
  "prompt.counts-soon": "Eso cambia en cuanto se toque un barco o ambos hayan disparado.",
  "prompt.cancel-title": "¿Cancelar tu reto?",
  "prompt.cancel": "Nadie lo ha aceptado todavía.",
  "button.keep-challenge": "Mantener",
  "prompt.resign-title": "¿Te rindes?",
  "prompt.clock-runs": "El reloj sigue corriendo.",
  "button.keep-playing": "Seguir jugando",
  "button.confirm-resign": "Sí, me rindo",
  "prompt.replace-title": "Tienes una partida a medias aquí",
  "prompt.replace": "Reanúdala, o abandónala para empezar la nueva.",
  "button.resume": "Reanudar",
  "button.give-up": "Abandonar",
  "prompt.forget-title": "¿Borrar todos tus datos de Batalla naval?",
  "prompt.forget":
    "Te rindes en tus partidas abiertas. Luego se borran tus partidas, flotas, estadísticas, ratings y ajustes, en todos los servidores. No se puede deshacer.\n-# Siguen vigentes los límites de hoy y cualquier exclusión. El bot los guarda sin tu nombre.",
  "button.keep-data": "Conservar",
  "button.erase": "Borrar todo",
  "settings.title": "Tus ajustes",
  "settings.theme": `Tema: **${THEME}**`,
  "settings.reminders-on": "Avisos: **activados**\n-# Recibes una mención cuando te toca.",
  "settings.reminders-off":
    "Avisos: **desactivados**\n-# No recibes menciones, pero el reloj sigue corriendo.",
  "settings.language": "Idioma: **{language}**",
  "settings.language-followed": "Idioma: **{language}**\n-# Es el de tu app de Discord.",
  "settings.how": "Cámbialos con las opciones `theme`, `reminders` y `language` de `/battleship settings`.",
  "prompt.loss-if-attacked": "Cuenta como derrota si tu rival ya empezó a atacar.",
};
