import { who, toWhom } from "./grammar.ts";

export const moderation = {
  "command.moderate": "Moderación: mira los duelos de alguien, reinicia su rating o exclúyelo",
  "option.moderate.player": "El jugador que quieres revisar",
  "moderate.title": "Moderar a {name}",
  "moderate.no-rating": "No tiene rating en este servidor.",
  "moderate.no-duels": "No tiene duelos puntuables guardados.",
  "moderate.duel": `{result, select, won {Ganó ${toWhom("opponent")}} other {Perdió contra ${who("opponent")}}} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Hasta el final} resigned {Rendición} other {Por tiempo}} · {hits, number}/{shots, number} aciertos · {time}",
  "moderate.key":
    "Excluir saca a esta persona de las clasificaciones del servidor hasta que pulses Readmitir.",
  "moderate.reset-title": "¿Reiniciar el rating de {name}?",
  "moderate.reset":
    "Su rating en este servidor se borra y empieza de nuevo con su próximo duelo. Sus rivales conservan sus puntos. No se puede deshacer.",
  "moderate.done":
    "**{step, select, reset {Su rating se reinició.} unrank {Queda fuera de las clasificaciones.} other {Vuelve a las clasificaciones.}}**",
  "button.unrank": "Excluir",
  "button.restore": "Readmitir",
  "button.reset-rating": "Reiniciar rating",
  "button.confirm-reset": "Sí, reiniciar",
  "button.keep-rating": "Conservar",
  "notice.moderate-needs-bot": "Solo un servidor que haya añadido el bot tiene ratings que moderar.",
  "notice.moderate-not-allowed": "Solo quien tiene el permiso Gestionar servidor puede moderar los ratings.",
  "notice.moderate-bot": "Los bots no tienen rating. Elige a una persona.",
};
