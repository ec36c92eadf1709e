import { counted } from "../icu.ts";
import { players, POINTS } from "./grammar.ts";

export const tournament = {
  "command.tournament": "Organización: abre en este canal un torneo de duelos blitz por tiempo",
  "option.tournament.minutes": "Cuánto dura (por defecto, {usual, number})",
  "tournament.title": "Torneo de Batalla naval",
  "tournament.minutes": counted("minutes", "minuto"),
  "tournament.salvo": "salva",
  "tournament.pitch":
    "Juega todos los duelos blitz que puedas antes de que se acabe el tiempo. Entra y sal cuando quieras.",
  "tournament.scoring": `Cada victoria vale {win, number}, o {onStreak, number} tras ${counted("streak", "victoria", "seguidas")}.`,
  "tournament.joined":
    "{count, plural, =0 {Aún no se ha unido nadie.} one {**# jugador**} other {**# jugadores**}}",
  "tournament.starts-anyone": "Puede iniciarlo cualquier organizador. Plazo: {time}",
  "tournament.begun": "¡Empezó el torneo de Batalla naval!",
  "tournament.press-play": "Pulsa Jugar para entrar.",
  "tournament.bell": "**Termina:** {time}",
  "tournament.interrupted":
    "El bot se ausentó y los relojes se pararon. Si estabas jugando o en espera, pulsa **Unirse**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Puesto {rank, number}: {name}, ${POINTS}`,
  "tournament.playing": "jugando",
  "tournament.waiting": "en espera",
  "tournament.left": "salió",
  "tournament.on-streak": "racha",
  "tournament.more": `y ${players("count")} más`,
  "tournament.rang": "¡Se acabó el tiempo! Esta es la tabla final.",
  "tournament.scoreless": "Se acabó el tiempo y nadie sumó puntos.",
  "tournament.called-off": "El torneo se canceló.",
  "tournament.called-off-by": "{name} canceló el torneo.",
  "tournament.expired": "Nadie inició el torneo, y caducó.",
  "tournament.unreachable": "El torneo se canceló porque nadie puede jugar aquí.",
  "tournament.entered-title": "Estás dentro",
  "tournament.entered":
    "Si empieza antes de las {time}, tu primer duelo aparecerá aquí. Si empieza después o no aparece nada, pulsa **Jugar** entonces.",
  "tournament.entered-away":
    "Te avisaremos en este canal cuando empiece. Pulsa **Jugar** entonces para tu primer duelo.",
  "tournament.waits-until":
    "Estás en la cola hasta las {time}. Después, o si el bot se reinicia, pulsa Jugar para tener rival.",
  "tournament.last-pairing":
    "No se empareja a nadie después de las {time}. Si el bot se reinicia antes, pulsa Jugar.",
  "tournament.waiting-title": "Buscando rival…",
  "tournament.waiting-text": "Tu duelo aparecerá aquí en cuanto alguien quede libre.",
  "tournament.kept-apart":
    "Solo está libre alguien con quien acabas de jugar, así que no hay revancha hasta las {time}. Si llega otra persona, juegas al instante.",
  "tournament.nothing-to-watch": "Ahora mismo no hay ningún duelo.",
  "tournament.resting-title": "Estás descansando",
  "tournament.resting": "No estás en la cola. Pulsa **Jugar** cuando quieras un duelo.",
  "tournament.last-games-title": "No hay más duelos",
  "tournament.last-games": "No se empareja a nadie en el último minuto y medio.",
  "tournament.unranked": `**${POINTS}** · sin puesto en este servidor`,
  "tournament.over-scored":
    "El torneo ha terminado. {gained, plural, =0 {Tu rival llevaba más aciertos al final.} one {Llevabas más aciertos al final: **+# punto**.} other {Llevabas más aciertos al final: **+# puntos**.}}",
  "tournament.over-unscored": "El torneo ha terminado: este duelo no da puntos.",
  "tournament.short":
    "Ganar antes de que cada uno dispare {shots, plural, one {# vez} other {# veces}} no suma racha y solo puntúa una vez por rival.",
  "tournament.left-title": "Estás fuera del torneo",
  "tournament.left-text": "Puedes unirte hasta el final, y conservas tus puntos.",
  "tournament.left-playing": "Tu duelo sigue y aún da puntos. No se te asignarán más rivales.",
  "tournament.standing": `**${POINTS}** · puesto {rank, number} de {count, number}`,
  "tournament.next-win": `Estás en racha: tu próxima victoria vale ${POINTS}.`,
  "tournament.over-title": "El torneo terminó",
  "tournament.gained":
    "{gained, plural, =0 {Sin puntos} one {**+# punto**} other {**+# puntos**}} · total: {points, number} · puesto {rank, number}",
  "tournament.resigning": "Mientras dure el torneo, tu rival suma los puntos de la victoria.",
  "tournament.unrated": "Este duelo no afecta al rating.",
  "tournament.too-late": "El torneo ya había terminado, así que este duelo no dio puntos.",
  "tournament.taken": "Este canal ya tiene un torneo, y solo puede haber uno a la vez.",
  "tournament.call-off-title": "¿Cancelar el torneo?",
  "tournament.call-off":
    "Termina al instante, sin podio. Los duelos en curso se pueden acabar, y los ratings se mantienen.",
  "podium.title": "Campeones",
  "podium.subtitle": `${players("players")} · ${counted("minutes", "minuto")}`,
  "podium.winners": "¡{names} {count, plural, one {gana el torneo} other {comparten el título}}!",
  "podium.many-winners":
    "¡{count, plural, one {# jugador gana el torneo} other {# jugadores comparten el título}}!",
  "podium.cheer": "¡Felicidades, {mentions}!",
  "podium.points": POINTS,
  "button.tournament-join": "Unirse",
  "button.tournament-leave": "Salir",
  "button.tournament-start": "Iniciar",
  "button.my-game": "Mi duelo",
  "button.next-game": "Otro duelo",
  "button.top-game": "Mejor duelo",
  "button.standings": "Tabla",
  "button.call-off": "Cancelar",
  "button.confirm-call-off": "Sí, cancelarlo",
  "button.keep-tournament": "Mantener",
  "notice.tournament-needs-bot":
    "Un torneo necesita un servidor que haya añadido el bot. Aquí puedes jugar `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "Organizar un torneo requiere el permiso Gestionar eventos o Gestionar servidor. Pídeselo a quien lo tenga o juega `/battleship challenge`.",
  "notice.tournament-without-channel":
    "El bot no puede publicar por su cuenta en este canal, así que la tabla puede quedarse atrás y no se publicará el podio. La moderación puede darle al bot los permisos Ver canal y Enviar mensajes.",
  "notice.night-without-channel":
    "El bot no puede publicar por su cuenta en este canal, así que no avisará a nadie cuando empiece el torneo ni publicará el podio. Si es semanal, nadie podrá inscribirse en el siguiente. La moderación puede darle al bot los permisos Ver canal y Enviar mensajes.",
  "notice.tournament-gone": "Ese torneo ya no está guardado.",
  "notice.tournament-over": "Ese torneo terminó.",
  "notice.tournament-full": "Este torneo está lleno.",
  "notice.tournament-started": "El torneo ya empezó. Pulsa Unirse para jugar.",
  "notice.tournament-too-few":
    "Un torneo necesita al menos dos jugadores. Espera a que lleguen más o pulsa Unirse tú también.",
  "notice.tournament-not-entered": "No estás en este torneo. Pulsa Unirse para jugar.",
  "notice.tournament-not-organiser":
    "Para iniciar un torneo hace falta el permiso Gestionar eventos o Gestionar servidor.",
  "notice.tournament-not-official":
    "Solo puede cancelar el torneo quien lo organiza, o quien tiene el permiso Gestionar mensajes o Gestionar servidor.",
  "notice.tournament-called-off": "El torneo queda cancelado.",
  "notice.tournament-kept": "El torneo sigue.",
};
