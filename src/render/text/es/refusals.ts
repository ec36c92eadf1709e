import { counted } from "../icu.ts";
import { players, numbered } from "./grammar.ts";

export const refusals = {
  "refusal.game-over": "Esta partida terminó.",
  "refusal.still-placing": "La batalla no ha empezado: las dos flotas deben estar listas.",
  "refusal.already-ready": "Tu flota está lista y ya no se puede mover.",
  "refusal.off-grid": "Esa casilla está fuera del tablero.",
  "refusal.stale": "Ese botón había caducado y no hizo nada. Así está la partida.",
  "refusal.no-game":
    "No tienes ninguna partida en este canal. `/battleship games` muestra las de otros lugares, y `/battleship challenge` o `/battleship solo` empieza una.",
  "refusal.game-gone": `Esa partida ya no está guardada. Las partidas se borran tras ${counted("days", "día")} sin actividad, o si alguien lo pide.`,
  "refusal.not-a-player":
    "No juegas en esta partida. Empieza la tuya con `/battleship challenge` o `/battleship solo`.",
  "refusal.not-accepted": "La batalla no ha empezado: nadie ha aceptado tu reto todavía.",
  "refusal.nothing-to-place": "En esta partida no tienes flota que colocar. ¡Solo dispara!",
  "refusal.too-early-to-claim": "Solo puedes reclamar la victoria cuando tu rival se quede sin tiempo.",
  "refusal.not-finished": "Esa partida aún no ha terminado.",
  "refusal.nothing-to-review": "En esa partida no hay nada que analizar.",
  "refusal.nothing-to-share": "No hay ningún resultado que publicar.",
  "refusal.own-challenge": "Este reto es tuyo. Espera una respuesta o pulsa Cancelar.",
  "refusal.not-invited":
    "Solo puede responder quien recibió el reto. Empieza tu propio duelo con `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Tu rival ya te retó en {channel}. Acepta el reto allí.",
  "refusal.played-elsewhere": "Esa partida se jugó en {channel}. Pide la revancha allí.",
  "refusal.not-challenger": "Solo quien lanzó el reto puede cancelarlo.",
  "refusal.challenge-taken": "Ese reto ya fue aceptado.",
  "refusal.challenge-closed": "Ese reto ya no está abierto.",
  "refusal.already-dueling": "Ya tienes este duelo aquí. Termínalo o ríndete antes, o usa otro canal o hilo.",
  "refusal.opponent-forgotten": "Tu rival borró sus datos, así que no hay a quién retar de nuevo.",
  "refusal.daily-played": "Ya usaste tu único intento de hoy.",
  "refusal.no-duel-to-end": "Esa persona no tiene duelos, partidas en grupo ni retos abiertos en este canal.",
  "refusal.own-duel":
    "No puedes anular una partida tuya, ni siquiera tras rendirte. Ríndete con `/battleship resign` o pídeselo a alguien más de la moderación.",
  "refusal.host-first": "Quien lidera el grupo puede empezar ya, y los demás desde las {time}.",
  "refusal.not-host": "Solo quien lidera el grupo puede hacer eso.",
  "refusal.party-full": `Este grupo está completo, con ${players("max")}. Abre otro con \`/battleship party\`.`,
  "refusal.party-too-small": `Un grupo necesita al menos ${players("min")}. Espera a tus amigos o pulsa Añadir máquina.`,
  "refusal.no-last-fleet": "No tienes una flota anterior con estas reglas.",
  "refusal.fleet-in-play": "Esa flota está en otro duelo, y su final la mostraría.",
  "refusal.own-ship": "En {cell} hay un barco tuyo. Elige otra casilla.",
  "refusal.cell-repeated": "Tu salva repite {cell}.",
  "refusal.salvo-size": `Este turno es de ${counted("allowed", "casilla")}, no de {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Ya disparaste a {cell}, y fue agua.} hit {Ya disparaste a {cell}, y acertaste.} sunk {{cell} es parte de un barco que ya hundiste.} other {Ya se sabe que {cell} está vacía.}} Elige otra casilla.",
  "refusal.too-fast": "Son demasiadas publicaciones seguidas. Próximo intento: {time}.",
  "clash.overlap": `El ${numbered("ship")} se cruza con el ${numbered("second")} en {cell}.`,
  "clash.touch": `El ${numbered("ship")} toca el ${numbered("second")} en {cell}. Los barcos no pueden tocarse, ni en diagonal.`,
  "refusal.last-game-over":
    "Tu última partida aquí terminó, así que ese tiro no salió. El siguiente irá a esta partida.",
  "refusal.other-game-waits":
    "Esta partida también te espera, así que ese tiro no salió. El siguiente irá aquí.",
  "refusal.which-game":
    "Tienes varias partidas aquí. Abre la que quieras desde `/battleship games` y vuelve a escribir.",
  "refusal.which-duel": "Ese jugador tiene varios duelos o retos aquí. Indica también `opponent`.",
  "refusal.attack-over": "Ya hundiste toda la flota. Lo demás depende de tu rival.",
  "refusal.challenger-busy": "Quien te retó está en otra partida aquí. Acepta cuando termine.",
  "refusal.already-slow-dueling":
    "Ya tienes un duelo lento con esa persona. Termínalo primero, o reta con `pace:live`.",
  "refusal.second-slow-duel": "Ya tienen un duelo lento, así que este sigue en vivo.",
  "refusal.too-many-duels":
    "Ya tienes {most, number} duelos lentos aquí. Los verás en `/battleship games`: termina uno primero.",
  "refusal.rival-has-too-many-duels":
    "Tu rival ya tiene {most, number} duelos lentos aquí, y debe terminar uno primero.",
  "refusal.too-many-challenges":
    "Ya tienes {most, number} retos sin respuesta aquí. Cancela uno desde `/battleship games`.",
};
