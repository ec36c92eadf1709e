import { who, Who, ofWhom } from "./grammar.ts";

export const posts = {
  "reminder.warn-fire": `{mention}, se te acaba el tiempo para disparar contra ${who("opponent")}.`,
  "reminder.warn-place": `{mention}, se te acaba el tiempo para colocar tu flota contra ${who("opponent")}.`,
  "board.called": "{mentions}: **Mi flota** abre el panel.",
  "board.invited": "Invitación para {mention}",
  "result.call": "{mentions}, el duelo de Batalla naval terminó.",
  "result.sunk": `¡${Who("winner")} hundió la flota ${ofWhom("loser")} y ganó!`,
  "result.resigned": `${Who("loser")} se rindió, así que ganó ${who("winner")}.`,
  "result.out-of-time": `${Who("loser")} se quedó sin tiempo, así que ganó ${who("winner")}.`,
  "result.no-winner": `El duelo ${ofWhom("first")} contra ${who("second")} terminó sin ganador.`,
  "button.see-board": "Ver el tablero",
  "thread.name": "Batalla naval: {first} vs. {second}",
  "button.open-thread": "Abrir hilo",
  "notice.thread-forbidden":
    "Este duelo se queda en el canal, porque el bot no puede crear un hilo aquí y publicar en él. La moderación puede darle al bot los permisos Ver canal, Leer el historial de mensajes, Crear hilos públicos y Enviar mensajes en hilos.",
  "notice.thread-refused": "Este duelo se queda en el canal, porque Discord no permitió crearle un hilo.",
  "notice.private-thread":
    "El bot no es miembro de este hilo privado, así que el tablero puede quedarse atrás y solo hay avisos justo después de una jugada. Menciona al bot aquí para añadirlo. Sigue jugando: la partida está a salvo.",
  "notice.board-hidden":
    "Discord te mostró el tablero solo a ti, como puede pasar con el modo lento o AutoMod. El bot lo publicará de nuevo cuando pulses un botón. Mientras, tu rival puede usar `/battleship show`.",
  "refusal.clock-restarted":
    "El bot no pudo avisar a tu rival de que estás esperando. Le avisa ahora, y su tiempo vuelve a empezar.",
  "ending.unreached": "El duelo se cerró porque no se pudo entregar el aviso",
  "call.thread": "{mentions}, el duelo de Batalla naval es en este hilo.",
  "call.start": "{mentions}, ¡la partida de Batalla naval ya empezó y el reloj corre!",
  "call.new-channel":
    "{mentions}, la partida de Batalla naval sigue aquí, porque su canal se cerró. El tiempo vuelve a empezar ahora.",
  "result.party": "¡{names} {count, plural, one {ganó} other {ganaron}} la batalla en grupo!",
  "result.party-void": "La batalla en grupo terminó sin ganador.",
};
