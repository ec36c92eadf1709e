import { who, Who } from "./grammar.ts";

export const server = {
  "command.games": "Mira tus partidas pendientes y las que se juegan aquí",
  "games.own": "Tus partidas",
  "games.none":
    "No tienes partidas pendientes. Empieza una con `/battleship challenge` o `/battleship solo`.",
  "games.live": "En juego en este servidor",
  "games.none-live": "Nadie más está jugando donde puedas verlo.",
  "games.against": `**Contra ${who("rival")}**`,
  "games.duel": `**${Who("first")} vs. ${who("second")}**`,
  "games.party": "**Grupo de {count}**",
  "games.hunt": "**Caza**",
  "games.daily": "**Caza del día**",
  "games.task":
    "{task, select, accept {Falta tu respuesta.} place {Coloca tu flota.} fire {Te toca.} other {Estás esperando.}}",
  "button.open": "Abrir",
  "button.watch": "Ver",
  "command.setup": "Organización: mira o cambia cómo funciona el bot en este servidor",
  "option.setup.channel": "Las partidas públicas solo empiezan en este canal y sus hilos",
  "option.setup.threads": "Llevar cada duelo aceptado a su propio hilo",
  "option.setup.recap": "Publicar a medianoche los resultados de la caza del día",
  "option.setup.timezone": "La zona horaria de la caza del día: una ciudad, como Madrid o Lima",
  "option.setup.language": "El idioma de los mensajes públicos",
  "option.setup.theme": "El tema de los tableros públicos y de quien no haya elegido uno",
  "setup.title": "Ajustes del servidor",
  "setup.channel": "**Las partidas públicas empiezan en {value}.**",
  "setup.channel-unset": "Sin `channel`, las partidas públicas empiezan en cualquier canal.",
  "setup.threads": "**Cada duelo pasa a un hilo.**",
  "setup.threads-unset": "Sin `threads`, los duelos se quedan en su canal.",
  "setup.recap": "**El resumen de la caza del día se publica a medianoche.**",
  "setup.recap-unset": "Sin `recap`, no hay resumen diario.",
  "setup.timezone": "**El día cambia a medianoche en {value}.**",
  "setup.timezone-unset": "Sin `timezone`, el día cambia a medianoche UTC.",
  "setup.timezone-unknown": "Esa zona horaria no queda clara, así que no cambió nada.",
  "setup.timezone-likely": "¿Buscabas una de estas?",
  "setup.timezone-how":
    "Prueba con una ciudad grande cercana, como `Madrid`, o con un desfase, como `UTC-5`.",
  "setup.language": "**El idioma de los mensajes públicos es {value}.**",
  "setup.language-unset": "Sin `language`, los mensajes públicos usan el idioma de quien empieza la partida.",
  "setup.theme": "**El tema por defecto es `{value}`.**",
  "setup.theme-unset": "Sin `theme`, se usa el tema de cada jugador.",
  "setup.how": "Cambia cada uno con su opción de `/battleship setup`.",
  "button.clear": "Quitar",
  "notice.setup-needs-bot": "Solo un servidor que haya añadido el bot tiene ajustes.",
  "notice.setup-not-allowed":
    "Solo quien tiene el permiso Gestionar servidor puede ver o cambiar los ajustes de este servidor.",
  "notice.setup-recap-needs-channel":
    "El resumen necesita un canal, así que no cambió nada. Indica también `channel`.",
  "refusal.wrong-channel":
    "En este servidor, las partidas públicas empiezan en {channel}. Las privadas funcionan en cualquier canal.",
};
