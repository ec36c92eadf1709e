import type { Vocabulary } from "../../game/notation/vocabulary.ts";
import { byShip, ifYou, lower, numberOf, upper } from "./icu.ts";
import type { Language } from "./language.ts";

// Glossary. game: partida · grid, board: tablero · cell: casilla · shot: tiro · miss, hit, sunk: agua, tocado, hundido
// (a hit that is counted: acierto) · salvo: salva · hunt: caza · party: partida en grupo · streak: racha ·
// leaderboard: clasificación · rated: puntuable · review: análisis · resign: rendirse · thread: hilo · bell: campana.
// It serves both Spain and Latin America: "tú", no "vosotros", and "la máquina". No adjective agrees with a player.

const who = (role: string): string =>
  `{${role}, select, you {tú} computer {la máquina} admiral {el Almirante} former {un exjugador} anyone {cualquiera} other {{${role}Name}}}`;

const Who = (role: string): string =>
  `{${role}, select, you {Tú} computer {La máquina} admiral {El Almirante} former {Un exjugador} anyone {Cualquiera} other {{${role}Name}}}`;

/** "de" and a commander, contracted. The reader has a possessive instead: see `ifYou`. */
const ofWhom = (role: string): string =>
  `{${role}, select, computer {de la máquina} admiral {del Almirante} former {de un exjugador} other {de {${role}Name}}}`;

/** "a" and a commander, contracted. */
const toWhom = (role: string): string =>
  `{${role}, select, computer {a la máquina} admiral {al Almirante} former {a un exjugador} anyone {a quien se atreva} other {a {${role}Name}}}`;

/** A sentence's subject and verb. The reader needs no pronoun: "Fallas", but "La máquina falla". */
const does = (role: string, second: string, third: string): string =>
  ifYou(role, second, `${Who(role)} ${third}`);

const plural = (role: string, one: string, other: string): string =>
  `{${role}, plural, one {${one}} other {${other}}}`;

/** "1 barco", "2 barcos" */
const counted = (role: string, one: string, other = `${one}s`): string =>
  plural(role, `# ${one}`, `# ${other}`);

const missiles = (role: string): string => counted(role, "misil", "misiles");
const boldMissiles = (role: string): string => plural(role, "**#** misil", "**#** misiles");
const players = (role: string): string => counted(role, "jugador", "jugadores");
const POINTS = counted("points", "punto");

// Every ship is masculine, so one article serves them all.
const SINGULARS = ["Portaaviones", "Acorazado", "Crucero", "Submarino", "Destructor"];
const PLURALS = ["Portaaviones", "Acorazados", "Cruceros", "Submarinos", "Destructores"];

const ship = (role: string): string => byShip(role, SINGULARS.map(lower));
const Ship = byShip("ship", SINGULARS);
const SHIP = byShip("ship", SINGULARS.map(upper));
const Ships = byShip("ship", PLURALS);
const SHIPS = byShip("ship", PLURALS.map(upper));

/** "portaaviones", or where there are several, "destructor 2". */
const numbered = (role: string): string => `${ship(role)}${numberOf(role)}`;

const SPLASH = "{variant, plural, =0 {¡Agua!} =1 {¡Al agua!} other {¡Chof!}}";
const RULES = "{rules, select, quick {Rápida} classic {Clásica} armada {Armada} other {Guerra naval}}";
const THEME = "{theme, select, emoji {emojis} picture {imagen} text {texto} other {palabras}}";
const HIGHLIGHT =
  "{kind, select, luckiest {Golpe de suerte} costliest {Peor elección} other {Mala elección}}";

const messages: Language["messages"] = {
  // The public board, reminders and clocks
  "challenge.title": `¡${Who("challenger")} reta ${toWhom("invitee")} a una batalla naval!`,
  "challenge.open": "Juega quien acepte primero.",
  "challenge.question": "{mention}, ¿aceptas?",
  "button.accept": "Aceptar",
  "button.decline": "Rechazar",
  "board.title": `${Who("first")} vs. ${who("second")}`,
  "board.ready": `${Who("player")} tiene la flota lista`,
  "board.placing": `${Who("player")} está colocando su flota`,
  "board.turn": `**${ifYou("player", "Tu turno", `Turno ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Tus aguas", `Aguas ${ofWhom("owner")}`)}** · ${counted("afloat", "barco")} a flote`,
  "board.as-of": "Última actualización: {time}. Pulsa Mi flota para ver cómo va ahora.",
  "board.link": "{to, select, thread {Hilo} other {Tablero}}",
  "button.my-fleet": "Mi flota",
  "reminder.fire": `{mention}, es tu turno contra ${who("opponent")}.`,
  "reminder.place": `{mention}, coloca tu flota para jugar contra ${who("opponent")}.`,
  "reminder.deadline": "Plazo: {time}. Después, tu rival puede reclamar la victoria.",
  "button.take-turn": "Jugar mi turno",
  "clock.accept": "Plazo para aceptar: {time}",
  "clock.get-ready": "Plazo: {time}",
  "clock.deadline": `${ifYou("player", "Tu plazo", `Plazo ${ofWhom("player")}`)}: {time}`,
  "clock.claimable": `${does("claimant", "Ya puedes", "ya puede")} reclamar la victoria. Cierre: {time}`,
  "clock.turn": "Plazo: {time}",
  "clock.claim-by": "Reclama la victoria. Plazo: {time}",
  "clock.overdue": "Sin tiempo: tu rival ya puede reclamar.",
  "button.claim": "Reclamar",

  // Shared pictures
  "card.record": "Hoja de servicios",
  "card.captain": "Comandante",
  "card.number": "{value, number}",
  "card.games": plural("count", "partida", "partidas"),
  "card.rating": "rating",
  "card.win-rate": "de victorias",
  "card.won-of": "ganó {won, number} de {played, number}",
  "card.missiles": plural("count", "misil", "misiles"),
  "card.par": "del Almirante",
  "card.streak": "racha diaria",
  "card.trail-alt": "Cada misil, por orden de disparo: {results}",
  "card.result": "{result, select, miss {agua} hit {tocado} other {hundido}}",

  // Commands and their options
  "command.battleship": "Juega a Batalla naval",
  "command.challenge": "Reta a un duelo a un amigo, o a cualquiera",
  "command.daily": "Caza del día: una flota para todo el servidor, un intento",
  "command.end": "Moderación: anula un duelo o una partida en grupo de este canal",
  "command.fire": "Dispara escribiendo",
  "command.forget": "Borra todo lo que el bot guarda sobre ti",
  "command.help": "Cómo jugar, reglas y leyenda",
  "command.hunt": "Hunde una flota oculta antes de quedarte sin misiles",
  "command.leaderboard": "Mira la clasificación del servidor y la caza del día",
  "command.place": "Coloca tu flota escribiendo",
  "command.resign": "Ríndete en tu partida de este canal",
  "command.settings": "Mira o cambia tus ajustes",
  "command.show": "Recupera tu panel, al final del canal",
  "command.solo": "Juega contra la máquina. Sin opciones, como la última vez",
  "command.stats": "Mira el historial de un jugador",
  "option.challenge.opponent": "Si lo omites, juega quien acepte primero",
  "option.end.player": "Cualquiera de sus jugadores",
  "option.extra-shot": "Quien acierta repite",
  "option.fire.cell": "Una letra y un número, como G7. Para una salva: A1 B2 C3",
  "option.place.ships":
    "De mayor a menor: h (horizontal) o v (vertical) y la primera casilla. Ej.: ha1 ha3 vg2",
  "option.settings.reminders": "Recibir una mención cuando un duelo te espera",
  "option.stats.player": "Omítelo para ver tu historial",
  "option.rules": "El tablero y la flota (por defecto, {usual})",
  "option.pace": "Cuánto puede durar un turno (por defecto, {usual})",
  "option.level": "El nivel de la máquina (por defecto, {usual})",
  "option.difficulty": "Cuántos misiles tienes (por defecto, {usual})",
  "option.theme": "Tableros en emojis, imagen, texto o palabras, para lectores de pantalla",
  "option.language": "El idioma de tus pantallas",
  "option.salvo": "Cada turno, un tiro por cada barco tuyo a flote (reglas quick y classic)",
  "choice.follow-discord": "El mismo que Discord",
  "choice.rules": `{rules}: {size}×{size}, ${counted("ships", "barco")}{rules, select, armada {, un acierto hunde} seabattle {, sin tocarse} other {}}`,
  "choice.pace": `{pace}: hasta {unit, select, second {${counted("count", "segundo")}} minute {${counted("count", "minuto")}} other {${counted("count", "hora")}}} por turno`,
  "choice.difficulty": `{difficulty}: ${missiles("count")}`,

  // Common to many screens
  "commander.name": Who("commander"),
  "fleet.kind": `{count, plural, =1 {${Ship}} other {# ${Ships}}} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "Un acierto hunde el barco y da un punto.",
  "rules.no-touching": "Los barcos no se tocan, ni en diagonal.",
  "rules.marks-water": "Se marca el agua junto a los hundidos.",
  "terms.extra-shot": "quien acierta repite",
  "terms.salvo": "salva",
  "terms.salvo-explained": "Cada turno, un tiro por cada barco tuyo a flote.",
  "terms.blitz-explained": `Tienes ${counted("seconds", "segundo")} por turno.`,
  "terms.pace": "{pace, select, live {en vivo} blitz {ritmo blitz} other {ritmo lento}}",
  "terms.level": "nivel {level, select, easy {fácil} normal {normal} hard {difícil} other {almirante}}",
  "record.marksmanship": `${counted("shots", "tiro")} · {accuracy, number, percent} de puntería`,
  "record.totals": `${counted("played", "partida")} · {won, number}\u00a0V · {lost, number}\u00a0D`,
  "button.back": "Volver",
  "button.cancel": "Cancelar",
  "button.next": "Siguiente",
  "button.previous": "Anterior",
  "button.refresh": "Actualizar",
  "button.resign": "Rendirse",
  "button.share": "Publicar",
  "button.play-computer": "Contra la máquina",

  // The daily hunt and its recap
  "daily.unranked":
    "Esta caza no entra en la clasificación {why, select, replayed {porque fue un segundo intento contra la misma flota} late {porque terminó cuando su día ya había pasado} other {por decisión de la moderación}}.",
  "recap.title": "La caza de ayer",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `¡**{name}** se lleva la corona, con ${boldMissiles("count")}!`,
  "recap.crown-shared": `¡Corona compartida, con ${boldMissiles("count")}!`,
  "recap.unsunk": "La flota escapó: nadie la hundió.",
  "recap.streak": `Racha del servidor: **${counted("days", "día")}**`,
  "recap.invitation": "Hay una nueva flota escondida. Tienes un intento.",
  "button.play": "Jugar",

  // Endings
  "ending.wins": `¡Gana ${who("winner")}!`,
  "ending.victory": `¡VICTORIA! ¡Gana ${who("winner")}!`,
  "ending.defeat": `Derrota. Gana ${who("winner")}`,
  "ending.all-sunk": `Toda ${ifYou("loser", "tu flota", `la flota ${ofWhom("loser")}`)} está hundida.`,
  "ending.resigned": `${does("loser", "Te rendiste", "se rindió")}.`,
  "ending.out-of-time": `${does("loser", "Te quedaste", "se quedó")} sin tiempo.`,
  "ending.declined": `${Who("invitee")} rechazó el reto ${ofWhom("challenger")}`,
  "ending.cancelled": `${Who("challenger")} canceló el reto`,
  "ending.withdrawn": `Se retiró el reto ${ofWhom("challenger")}`,
  "ending.expired": `El reto ${ofWhom("challenger")} caducó`,
  "ending.moderated": "La moderación anuló este duelo",
  "ending.moderated-by": "{name}, de la moderación, anuló este duelo",
  "ending.thread-locked": "El hilo se bloqueó y el duelo no puede seguir",
  "ending.channel-gone": "El canal de este duelo ya no existe",
  "ending.nobody-ready": "Nadie confirmó su flota y el duelo se cerró",
  "ending.uncounted": "Esta partida no cuenta.",
  "ending.waters": `**${ifYou("owner", "Tus aguas", `Aguas ${ofWhom("owner")}`)}**`,
  "ending.rating": "Rating **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Rating **{rating}** ({sign}{change}, provisional)",
  "button.rematch": "Revancha",
  "button.review": "Análisis",
  "picture.victory": "¡Victoria!",
  "picture.defeat": "Derrota",
  "picture.no-result": "Sin resultado",
  "picture.player": "Jugador {number}",
  "figure.shots": plural("count", "tiro", "tiros"),
  "figure.accuracy": "puntería",
  "figure.percent": "{share, number, percent}",
  "figure.sunk": "hundidos",

  // A turn
  "news.begin": "¡A sus puestos!",
  "news.fires-first": `${ifYou("shooter", "Empiezas", "Empieza")} ${who("shooter")}.`,
  "news.miss": `${SPLASH} ${does("shooter", "Fallas", "falla")} en {cells}`,
  "news.hit": `{count, plural, one {¡TOCADO!} other {¡TOCADO ×#!}} ${does("shooter", "Das", "da")} en {cells}`,
  "news.hit-count": `¡${does("shooter", "Logras", "logra")} ${counted("count", "ACIERTO", "ACIERTOS")}!`,
  "news.sunk": `¡${does("shooter", "Hundes", "hunde")} ${ifYou("owner", `tu ${SHIP}`, `el ${SHIP} ${ofWhom("owner")}`)} en {cell}!`,
  "news.sunk-several": `¡${does("shooter", "Hundes", "hunde")} {count, number} barcos ${ifYou("owner", "tuyos", ofWhom("owner"))}: {ships}!`,
  "news.wreck": `{count, plural, =1 {${SHIP}} other {#\u00a0${SHIPS}}}`,
  "news.sunk-count": `¡${does("shooter", "Hundes", "hunde")} ${counted("count", "BARCO", "BARCOS")}!`,
  "news.last-of-kind": `¡Era el último ${ship("ship")}!`,
  "news.points": `+${counted("count", "punto")}`,
  "news.also-hit": "{count, plural, one {Acierto} other {Aciertos}} en {cells}",
  "news.also-many-hits": `${counted("count", "acierto")} más`,
  "news.also-missed": "{count, plural, other {Agua}} en {cells}",
  "news.score": `Marcador: ${Who("first")} **{firstScore} – {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,
  "waters.own": "**Tus aguas**",
  "waters.enemy": "**Aguas enemigas**",
  "waters.afloat": `${counted("afloat", "barco")} a flote`,
  "firing.score": "Puntos **{own} – {enemy}**",
  "firing.afloat": "{count, plural, =1 {Último barco: largo {lengths}} other {A flote: {lengths}}}",
  "firing.ran-out": "{left, plural, one {Un retraso} other {# retrasos}} más y pierdes.",
  "firing.your-turn": `**Te toca, ${who("player")}**`,
  "firing.waiting": `Turno ${ofWhom("opponent")}`,
  "firing.pick-column": "Elige columna.",
  "firing.pick-row": "Elige fila en {column}.",
  "firing.aim-ahead": "Ya puedes apuntar.",
  "firing.lined-up": "{count, plural, one {{cells} en la mira} other {# tiros listos}}.",
  "firing.salvo-progress": "Salva: llevas {chosen, number} de {allowed, number}",
  "button.more": "Más",
  "button.fire": "Fuego",
  "button.cancel-shot": "Anular tiro",
  "theme.name": `Tema: ${THEME}`,
  "theme.description":
    "{theme, select, emoji {Tableros de emojis, que cambian al instante} picture {Barcos dibujados, en una imagen} text {Texto simple, para pantallas estrechas} other {Sin tablero, para lectores de pantalla}}",

  // Help
  "help.title": "BATALLA NAVAL",
  "help.pitch": "Esconde tu flota, elige columna y fila para disparar y hunde la flota enemiga.",
  "help.commands": "**Después de `/battleship`**",
  "help.challenge": "`challenge`: reta a alguien. `salvo` y `blitz` aceleran el duelo",
  "help.solo": "`solo`: el Almirante aprende de ti",
  "help.hunt": "`hunt` o `daily`: caza una flota oculta",
  "help.party": "`party`: de tres a seis en un solo mar",
  "help.tournament": "`tournament`: torneo del servidor",
  "help.games": "`games`: tus partidas; `show` reanuda",
  "help.settings": "`settings`: tema, idioma, avisos",
  "help.privacy": "El bot guarda tu ID, nombre, partidas y resultados; `forget` los borra.",
  "button.hunt": "Caza",
  "button.help-page": "{page, select, rules {Reglas} modes {Modos} other {Leyenda}}",
  "help.rules": "Reglas",
  "help.default-rules": "`{rules}` {size}×{size}, por defecto",
  "help.typing":
    "¿Prefieres escribir? `place ha1 ha3 vg2` pone barcos en horizontal (h) o vertical (v); `fire G7` dispara.",
  "help.modes": "Modos de juego",
  "help.aiming-ahead": "**Apunta antes.** Elige una casilla mientras esperas y el tiro saldrá en tu turno.",
  "help.extra-shot": "Con `extra-shot`, quien acierta repite.",
  "help.salvo": "Con `salvo`, cada turno es un tiro por cada barco tuyo a flote. El primero, la mitad.",
  "help.blitz": `A ritmo \`blitz\` tienes ${counted("seconds", "segundo")} por tiro, o sale al azar. Con ${counted("most", "retraso", "retrasos seguidos")}, pierdes.`,
  "help.clocks": `Si esperas ${counted("minutes", "minuto")} a ritmo \`live\`, o ${counted("hours", "hora")} a ritmo \`slow\`, puedes reclamar la victoria.`,
  "help.missiles": `Una caza (\`hunt\`) te da de {fewest, number} a ${missiles("most")}. La del día (\`daily\`) es igual para todo el servidor.`,
  "help.legend": "Leyenda",
  "help.touching": "Los barcos y restos que se tocan se dibujan distinto, para no confundirlos.",
  "legend.water": "mar",
  "legend.miss": "agua",
  "legend.hit": "tocado",
  "legend.sunk": "hundido",
  "legend.clear": "vacía",
  "legend.aim": "tu columna",
  "legend.chosen": "elegida",
  "legend.latest": "último tiro",
  "legend.ship": Ship,

  // Hunts
  "hunt.title": "Caza {difficulty, select, easy {fácil} normal {normal} hard {difícil} other {experta}}",
  "hunt.daily-title": "Caza del {day, date, day}",
  "hunt.begin": "Busca {count, plural, one {el barco} other {los # barcos}}, {name}",
  "hunt.miss": `${SPLASH} Fallas en {cell}`,
  "hunt.hit": "¡TOCADO! Das en {cell}",
  "hunt.sunk": `¡${SHIP} hundido en {cell}!`,
  "hunt.missiles-left": `**${plural("count", "Queda # misil", "Quedan # misiles")}**`,
  "hunt.victory": "¡VICTORIA! Flota hundida",
  "hunt.gave-up": "Abandonaste la caza",
  "hunt.out-of-missiles": "Sin misiles",
  "hunt.won-with": `Victoria con **{used, number}** de ${missiles("missiles")}`,
  "hunt.sank": `Hundidos: **{sunk, number}** de ${counted("ships", "barco")}, con ${counted("hits", "acierto")}`,
  "hunt.beat-par": "¡Mejor que los **{par, number}** del Almirante!",
  "hunt.par": `El Almirante necesita ${boldMissiles("par")}`,
  "hunt.streak": `Racha: **${counted("days", "día")}**`,
  "hunt.withheld": "La flota sigue oculta hasta que acabe el día. Entonces, pulsa Actualizar para verla.",
  "hunt.next-daily": "Próxima caza del día: {time}",
  "hunt.shared-title": "La caza de {name}",
  "hunt.trail": "Cada misil, por orden de disparo",
  "button.play-daily": "Jugar la caza del día",

  // The leaderboard
  "leaderboard.title": "Clasificación",
  "leaderboard.tab-duels": "Duelos",
  "leaderboard.tab-daily": "Caza del día",
  "leaderboard.tab-yesterday": "Ayer",
  "leaderboard.you": "**{name}** (tú)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "acierto")}, sin ganar`,
  "leaderboard.daily-absent": "No has terminado la caza del día. Juégala con `/battleship daily`.",
  "leaderboard.yesterday-absent": "No terminaste la caza de ayer.",
  "leaderboard.yesterday-empty": "Nadie terminó la caza de ayer.",
  "leaderboard.daily-key": "Gana quien usa menos misiles. Próxima caza: {time}.",
  "leaderboard.yesterday-key": "Caza del {day, date, day}. Gana quien usa menos misiles.",
  "leaderboard.absent": "Aún no tienes rating aquí. Termina un `/battleship challenge` para conseguirlo.",
  "leaderboard.unrated": "Los duelos solo son puntuables en servidores que hayan añadido el bot.",
  "leaderboard.key": "Rating · victorias–derrotas",
  "leaderboard.provisional": "**Provisionales**",
  "leaderboard.provisional-key": `Un puesto requiere ${counted("count", "rival", "rivales distintos")}.`,
  "tier.provisional": `Provisional hasta jugar contra ${counted("count", "rival", "rivales distintos")} en este servidor.`,
  "tier.idle": `Fuera de la clasificación tras ${counted("days", "día")} sin duelos puntuables. Con el próximo vuelve este rating.`,
  "tier.unranked": "La moderación excluyó a esta persona de las clasificaciones del servidor.",

  // Moderation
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

  // Notices and trouble
  "notice.challenged-self":
    "No puedes ser tu propio rival. Elige a otra persona, omite `opponent` para lanzar un reto abierto o juega `/battleship solo`.",
  "notice.challenged-bot":
    "Los otros bots no juegan. Reta a una persona o juega contra la máquina con `/battleship solo`.",
  "notice.challenged-in-bot-dm":
    "Nadie más ve este MD. Reta a alguien en un servidor, o en tu MD con esa persona tras añadir esta app a tu cuenta. Aquí puedes jugar `/battleship solo`.",
  "notice.not-a-moderator":
    "Solo quien tiene el permiso Gestionar mensajes puede anular duelos o partidas en grupo de otros. Para dejar tu partida, usa `/battleship resign`.",
  "notice.duel-ended": "El duelo queda anulado y no cuenta para nadie.",
  "notice.challenge-declined": "Rechazaste el reto.",
  "notice.unknown": "El bot no conoce ese botón o comando. `/battleship show` recupera tu partida.",
  "trouble.undelivered":
    "Discord no aceptó la respuesta del bot. Si hiciste una jugada, está guardada, y `/battleship show` recupera tu partida.",
  "notice.one-moment": "Un momento…",
  "notice.salvo-rules":
    "La salva se juega con las reglas `quick` o `classic`. Elige una de las dos u omite `salvo`.",
  "notice.salvo-extra-shot": "`salvo` y `extra-shot` no se pueden combinar. Elige una de las dos opciones.",
  "notice.share-hidden":
    "Discord te lo mostró solo a ti, como pasa con el modo lento, con AutoMod o si el servidor oculta los mensajes de una app.",
  "notice.kept": "No se borró nada.",
  "notice.forgotten":
    "Se borraron tus partidas, estadísticas, ratings y ajustes. Los mensajes ya publicados siguen en sus canales.",
  "notice.slow-without-channel":
    "El bot no puede publicar por su cuenta en este canal, así que solo avisa justo después de una jugada y el tablero puede quedarse atrás. `/battleship show` siempre muestra la partida tal como está.",
  "notice.no-channel-access":
    "El bot no tiene permiso para publicar o editar en este canal, así que el tablero puede quedarse atrás o publicarse de nuevo, y quizá no lleguen los avisos. Sigue jugando: la partida está a salvo. La moderación puede darle al bot los permisos Ver canal y Enviar mensajes.",
  "notice.replies-hidden":
    "Este servidor te muestra los mensajes de la app solo a ti, así que no hay tablero público ni avisos. Tu rival puede aceptar y seguir el duelo con `/battleship show`, tras añadir la app.",
  "notice.open-challenge-hidden":
    "Este servidor te muestra los mensajes de la app solo a ti, así que nadie vería un reto abierto. Elige a alguien en `opponent`, y podrá aceptar con `/battleship show`.",
  "trouble.busy":
    "El bot está saturado y no hizo nada. Tu partida está a salvo: inténtalo de nuevo en un momento.",
  "trouble.not-saved":
    "El bot no puede usar su base de datos ahora, así que no funcionó. Si era una jugada, no se hizo. Tu partida está a salvo: inténtalo de nuevo en un momento.",
  "trouble.in-doubt":
    "El bot perdió la conexión con su base de datos al guardar, y puede que tu jugada no se haya hecho. Compruébalo con `/battleship show`.",
  "trouble.corrupt":
    "No funcionó, porque un registro necesario está dañado. El registro se conserva, y se avisó a quien aloja el bot.",
  "trouble.newer":
    "No funcionó, porque un registro necesario viene de una versión más nueva del bot. El registro se conserva, y se avisó a quien aloja el bot.",
  "trouble.bug": "Algo salió mal, y se avisó a quien aloja el bot. `/battleship show` recupera tu partida.",

  // Parties
  "command.party": "De tres a seis jugadores en un solo mar, disparando a la vez",
  "party.computer": "Máquina {number}",
  "party.former": "Exjugador",
  "party.seat": "Jugador {number}, {name}",
  "party.lobby-title": "¡Batalla en grupo!",
  "party.pitch":
    "Un solo mar, y todos disparan a la vez. Cada acierto da un punto, y la última flota en pie gana {bonus, number} más. Los barcos ya vienen colocados.",
  "party.host": "{name} (líder)",
  "party.needs": "**{count, plural, one {Falta # jugador} other {Faltan # jugadores}}.**",
  "party.can-start": "**Ya se puede empezar**, y {count, plural, one {cabe #} other {caben #}} más.",
  "party.full": "**Grupo completo. Ya se puede empezar.**",
  "party.lobby-deadline": "Plazo para empezar: {time}",
  "party.hosting": "**Eres líder del grupo.** Pulsa Iniciar cuando estén tus amigos, o añade máquinas.",
  "party.joined": "**¡Estás dentro!** Tus barcos aparecerán aquí cuando {name} inicie la partida.",
  "party.button-join": "Unirse",
  "party.button-leave": "Salir",
  "party.button-computer": "Añadir máquina",
  "party.button-start": "Iniciar",
  "party.button-stay": "Quedarse",
  "party.begin": "¡A sus puestos!",
  "party.dealt": "Cada flota: {fleet}.",
  "party.round": "Ronda {round, number}",
  "party.round-sunk": "Ronda {round, number}: ¡{count, plural, one {un barco} other {# barcos}} a pique!",
  "party.round-hit": "Ronda {round, number}: ¡{count, plural, one {un acierto} other {# aciertos}}!",
  "party.round-miss": "Ronda {round, number}: solo agua",
  "party.hit": "{names} le {count, plural, one {da} other {dan}} a {owner} en {cells}",
  "party.sunk": `¡{names} {count, plural, one {hunde} other {hunden}} el ${SHIP} de {owner} en {cells}!`,
  "party.wiped-out": "{name} se queda sin barcos.",
  "party.misses": "{count, plural, other {Agua}}: {cells}",
  "party.points": POINTS,
  "party.afloat": "{cells, plural, =0 {a pique} other {#\u00a0a\u00a0flote}}",
  "party.resigned": "se rindió",
  "party.standings": "Puntos y casillas a flote",
  "party.key": "La marca de un jugador señala un acierto en su barco.",
  "party.choosing": "**Ronda {round, number}:** todos apuntan.",
  "party.no-panel": "Si no ves tus barcos, pulsa Mi flota.",
  "party.reminder": "Si tu panel se ha detenido, pulsa **Mi flota**.",
  "party.words-ship": "Jugador {number}, {ship}",
  "party.words-hits": "Jugador {number}, tocado en {cells}.",
  "party.how": "Los barcos que ves son tuyos. ¡Busca los demás!",
  "party.you-missed": "Agua en {cell}",
  "party.you-hit": "¡Aciertas en {cell}! +1",
  "party.you-sank": `¡Hundes un ${SHIP} en {cell}! +1`,
  "party.you-were-hit": "Te dan en {cells}",
  "party.you-lost": "¡Pierdes {count, plural, one {un barco} other {# barcos}}!",
  "party.other-hits": "Tocados: {hits}",
  "party.you-are-sunk": "Tu flota se hundió. ¡Sigue disparando!",
  "party.late": "Tardaste, y el tiro salió al azar.",
  "party.away": "Tiros al azar hasta que dispares.",
  "party.your-turn": "**Te toca**",
  "party.aimed": "{cell} en la mira.",
  "party.waiting": "Esperando al resto",
  "party.place": `Puesto {rank, number} de {players, number} · ${POINTS}`,
  "party.watching": "Te rendiste. Los demás siguen jugando.",
  "party.wins": "¡{count, plural, one {Gana {names}} other {{names} comparten la victoria}}!",
  "party.podium-title": "{count, plural, one {¡Victoria!} other {¡Victoria compartida!}}",
  "party.rounds": `Tras ${counted("count", "ronda")}`,
  "party.survivor": "{name} tiene la última flota en pie: +{bonus, number} puntos.",
  "party.no-survivor": "No queda ninguna flota en pie.",
  "party.tiebreak": "Empate en puntos: gana quien tiene más casillas a flote.",
  "party.given-up": "La partida acabó antes por las rendiciones.",
  "party.you-won": "**¡Ganaste!**",
  "party.you-placed": "**Quedaste en el puesto {rank, number} de {players, number}.**",
  "party.closed":
    "{reason, select, expired {Nadie inició la partida, y caducó} moderated {La moderación anuló esta partida} locked {El hilo se bloqueó y la partida no puede seguir} gone {El canal de esta partida ya no existe} other {Todos salieron del grupo}}",
  "party.moderated-by": "{name}, de la moderación, anuló esta partida",
  "party.open-another": "Abre otra partida con `/battleship party`.",
  "party.leave-title": "¿Salir de esta partida?",
  "party.resign": "Tu flota se queda donde está, ya no disparas y terminas por detrás de quienes sigan.",
  "party.refusal.cell-spent": "Ya se disparó a {cell}. Elige otra casilla.",
  "party.refusal.not-accepted": "La partida aún no ha empezado.",
  "party.refusal.nothing-to-place": "En grupo, las flotas se reparten solas: no hay nada que colocar.",
  "party.refusal.already-dueling":
    "Ya tienes esta partida en grupo aquí. Termínala o ríndete antes, o usa otro canal o hilo.",
  "party.refusal.duel-over":
    "Tu partida en grupo terminó, y ese tiro no salió. El próximo irá a tu partida privada de aquí.",
  "party.refusal.stale": "Esa ronda ya había terminado.",
  "party.refusal.resigned": "Te rendiste, así que ya no disparas.",
  "refusal.party-started": "Esa partida ya empezó. Abre otra con `/battleship party`.",
  "refusal.party-closed": "Esa partida terminó. Abre otra con `/battleship party`.",
  "refusal.not-in-party": "No estás en este grupo.",
  "notice.party-hidden":
    "Este servidor te muestra los mensajes de la app solo a ti, así que nadie puede ver esta partida ni unirse. Aun así, puedes jugarla contra máquinas.",
  "notice.party-ended": "La partida en grupo queda anulada y no cuenta para nadie.",
  "notice.party-left": "Saliste del grupo.",

  // Placing a fleet
  "placing.title": `Coloca tu flota, ${who("player")}`,
  "placing.ready": "Tu flota está lista",
  "placing.awaiting-anyone": "Esperando a que alguien acepte.",
  "placing.awaiting-accept": `Esperando a que ${who("opponent")} acepte.`,
  "placing.opponent-ready": `**${Who("opponent")} tiene la flota lista.**`,
  "placing.awaiting-ready": `**Esperando ${toWhom("opponent")}**, que aún se prepara.`,
  "placing.opponent-placing": `${Who("opponent")} se prepara.`,
  "button.shuffle": "Al azar",
  "button.edit": "Editar",
  "button.last-fleet": "Última flota",
  "button.ready": "Listo",
  "editor.title": `Mueve el ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, en {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Columna {column}",
  "editor.row": "Fila {row}",
  "button.turn-ship": "Girar",

  // Posts and threads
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
  "thread.call": "{mentions}, el duelo de Batalla naval es en este hilo.",
  "button.open-thread": "Abrir hilo",
  "notice.thread-forbidden":
    "Este duelo se queda en el canal, porque el bot no puede crear un hilo aquí y publicar en él. La moderación puede darle al bot los permisos Ver canal, Crear hilos públicos y Enviar mensajes en hilos.",
  "notice.thread-refused": "Este duelo se queda en el canal, porque Discord no permitió crearle un hilo.",
  "notice.private-thread":
    "El bot no es miembro de este hilo privado, así que el tablero puede quedarse atrás y solo hay avisos justo después de una jugada. Menciona al bot aquí para añadirlo. Sigue jugando: la partida está a salvo.",
  "notice.board-hidden":
    "Discord te mostró el tablero solo a ti, como puede pasar con el modo lento o AutoMod. El bot lo publicará de nuevo cuando pulses un botón. Mientras, tu rival puede usar `/battleship show`.",
  "refusal.clock-restarted":
    "El bot no pudo avisar a tu rival de que estás esperando. Le avisa ahora, y su tiempo vuelve a empezar.",
  "ending.unreached": "El duelo se cerró porque no se pudo entregar el aviso",

  // Questions and settings
  "prompt.against": `Contra ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tiro"),
  "prompt.missiles-left": counted("count", "misil restante", "misiles restantes"),
  "prompt.too-early": "Aún es pronto para que cuente como derrota.",
  "prompt.loss": "Cuenta como derrota.",
  "prompt.daily-loss": "Cuenta como derrota y como tu único intento.",
  "prompt.loss-once-fired": `Cuenta como derrota en cuanto ${who("opponent")} haya disparado.`,
  "prompt.cancel-title": "¿Cancelar tu reto?",
  "prompt.cancel": "Nadie lo ha aceptado todavía.",
  "button.keep-challenge": "Mantener",
  "prompt.resign-title": "¿Te rindes?",
  "button.keep-playing": "Seguir jugando",
  "button.confirm-resign": "Sí, me rindo",
  "prompt.replace-title": "Tienes una partida a medias aquí",
  "prompt.replace": "Reanúdala, o abandónala para empezar la nueva.",
  "button.resume": "Reanudar",
  "button.give-up": "Abandonar",
  "prompt.forget-title": "¿Borrar todos tus datos de Batalla naval?",
  "prompt.forget":
    "Te rindes en tus partidas abiertas. Luego se borran tus partidas, flotas, estadísticas, ratings y ajustes, en todos los servidores. No se puede deshacer.\n-# Una marca sin tu nombre mantiene los límites de hoy y cualquier exclusión decidida por la moderación.",
  "button.keep-data": "Conservar",
  "button.erase": "Borrar todo",
  "settings.title": "Tus ajustes",
  "settings.theme": `Tema: **${THEME}**`,
  "settings.reminders-on": "Avisos: **activados**\n-# Si un duelo te espera, recibes una mención por jugada.",
  "settings.reminders-off":
    "Avisos: **desactivados**\n-# Si un duelo te espera, no recibes menciones, pero el reloj sigue corriendo.",
  "settings.language": "Idioma: **{language}**",
  "settings.language-followed": "Idioma: **{language}**\n-# Es el de tu app de Discord.",
  "settings.how": "Cámbialos con las opciones `theme`, `reminders` y `language` de `/battleship settings`.",

  // Refusals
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
  "refusal.nothing-to-place": "En una caza no tienes flota que colocar. ¡Solo dispara!",
  "refusal.too-early-to-claim": "Solo puedes reclamar la victoria cuando tu rival se quede sin tiempo.",
  "refusal.not-finished": "Esa partida aún no ha terminado.",
  "refusal.nothing-to-review": "No disparaste en esa partida, así que no hay nada que analizar.",
  "refusal.nothing-to-share": "No hay ningún resultado que publicar.",
  "refusal.own-challenge": "Este reto es tuyo. Espera una respuesta o pulsa Cancelar.",
  "refusal.not-invited":
    "Solo puede responder quien recibió el reto. Empieza tu propio duelo con `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Tu rival ya te retó en {channel}. Acepta el reto allí.",
  "refusal.not-challenger": "Solo quien lanzó el reto puede cancelarlo.",
  "refusal.challenge-taken": "Ese reto ya fue aceptado.",
  "refusal.challenge-closed": "Ese reto ya no está abierto.",
  "refusal.already-dueling": "Ya tienes este duelo aquí. Termínalo o ríndete antes, o usa otro canal o hilo.",
  "refusal.opponent-forgotten": "Tu rival borró sus datos, así que no hay a quién retar de nuevo.",
  "refusal.daily-played": "Ya usaste tu único intento en la caza del día.",
  "refusal.no-duel-to-end": "Esa persona no tiene duelos, partidas en grupo ni retos abiertos en este canal.",
  "refusal.duel-over": "Tu duelo terminó, y ese tiro no salió. El próximo irá a tu partida privada de aquí.",
  "refusal.own-duel":
    "No puedes anular una partida en la que juegas. Usa `/battleship resign` o pídeselo a alguien más de la moderación.",
  "refusal.not-host": "Solo quien lidera el grupo puede hacer eso.",
  "refusal.party-full": `Este grupo está completo, con ${players("max")}. Abre otro con \`/battleship party\`.`,
  "refusal.party-too-small": `Un grupo necesita al menos ${players("min")}. Espera a tus amigos o pulsa Añadir máquina.`,
  "refusal.no-last-fleet": "No tienes una flota anterior con estas reglas.",
  "refusal.own-ship": "En {cell} hay un barco tuyo. Elige otra casilla.",
  "refusal.cell-repeated": "Tu salva repite {cell}.",
  "refusal.salvo-size": `Este turno es de ${counted("allowed", "casilla")}, no de {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Ya disparaste a {cell}, y fue agua.} hit {Ya disparaste a {cell}, y acertaste.} sunk {{cell} es parte de un barco que ya hundiste.} other {{cell} toca un barco hundido, así que está vacía.}} Elige otra casilla.",
  "refusal.too-fast": "Son demasiadas publicaciones seguidas. Próximo intento: {time}.",
  "clash.overlap": `El ${numbered("ship")} se cruza con el ${numbered("second")} en {cell}.`,
  "clash.touch": `El ${numbered("ship")} toca el ${numbered("second")} en {cell}. Los barcos no pueden tocarse, ni en diagonal.`,

  // Review
  "review.title": "Análisis de la partida",
  "review.shots": `**${ifYou("player", plural("count", "Tu único tiro", "Tus # tiros"), `${counted("count", "tiro")} ${ofWhom("player")}`)}**`,
  "review.skill": "**Pericia: {skill, number}**/100",
  "review.skill-scale":
    "Pericia 0 es disparar al azar. 100 es elegir como el Almirante, el nivel más alto de la máquina.",
  "review.luck":
    "**Suerte: {sign}{luck, number, ::.0} aciertos**, {fortune, select, lucky {buena} unlucky {mala} other {normal}}",
  "review.promised": "Aciertos esperados: {expected, number, ::.0}. Reales: {hits, number}.",
  "review.hiding": `**${ifYou("player", "Tu flota", `Flota ${ofWhom("player")}`)}: {grade, select, well {bien escondida} poorly {fácil de hallar} other {algo escondida}}**`,
  "review.hiding-shots": `El Almirante la hunde en ${plural("shots", "# tiro", "unos # tiros")}; una al azar, en {usual, number}. El ${ship("ship")} es el que más dura.`,
  "review.highlight": `${HIGHLIGHT}: {cell}`,
  "review.no-costly": "Ninguna mala elección.",
  "review.moment": `${HIGHLIGHT}: tiro {number}`,
  "review.shot": "Tiro {number} de {count}",
  "review.fired": ifYou(
    "player",
    "Disparaste a **{cell}** y {result, select, miss {fallaste} hit {acertaste} other {hundiste un barco}}.",
    `${Who("player")} disparó a **{cell}** y {result, select, miss {falló} hit {acertó} other {hundió un barco}}.`,
  ),
  "review.chance": "Probabilidad: {chance, number, percent}.",
  "review.was-best": "Era de las mejores casillas.",
  "review.best": "**{cell}** tenía un {chance, number, percent}.",
  "review.sound": "Aun así fue una buena elección, porque ahorra tiros después.",
  "review.no-figure": "El tablero estaba demasiado lleno para calcular bien las probabilidades.",
  "review.shot-in-salvo": "Tiro {number} de {count} · salva {cells}",
  "review.known": `Lo que habían revelado ${ifYou("player", "tus tiros", `los tiros ${ofWhom("player")}`)}`,
  "reason.no-fit": "En {cell} ya no cabía ningún barco. Cuenta antes las casillas libres alrededor.",
  "reason.would-touch": "Un barco en {cell} habría tocado otro, y estas reglas lo prohíben.",
  "reason.line": "{best} continuaba una línea de aciertos. Síguela hasta hundir el barco.",
  "reason.near-hit": "{best} estaba más cerca de un acierto. Remata el barco tocado antes de buscar otro.",
  "reason.damaged-room": "El barco tocado tenía más espacio en {best}. Prueba antes el lado más libre.",
  "reason.room": `El ${ship("ship")} cabía de ${counted("ways", "forma")} en {best} y de {ownWays, number} en {cell}. Busca donde haya más espacio.`,
  "reason.other-ships": "Un barco en {best} dejaba más espacio al resto. Piensa dónde caben todos.",
  "review.key-best": "mejor",
  "review.key-fired": "tiro",
  "review.key-heat": "de menos a más probable",
  "review.key-picture": "Estrella: la mejor · grande: más probable",
  "review.go-summary": "Resumen",
  "review.go-shot": "Tiro {number}: {cell}",
  "button.other-side": "Otro bando",
  "recall.fleet": "El Almirante conocía esta flota de otra partida.",
  "recall.habits": "El Almirante aprendió dónde te gusta esconderte.",
  "recall.search": "El Almirante escondió un barco donde sueles buscar al final.",
  "skill.trend": `Pericia **{mean, number}** en ${counted("count", "partida")}{trend, select, rising {, al alza} falling {, a la baja} steady {, estable} other {}}`,
  "skill.games": "Por partida, desde la más antigua: {skills}",

  // The list of games, and a server's settings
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
  "setup.language": "**El idioma de los mensajes públicos es {value}.**",
  "setup.language-unset": "Sin `language`, los mensajes públicos usan el idioma de quien empieza la partida.",
  "setup.theme": "**El tema por defecto es `{value}`.**",
  "setup.theme-unset": "Sin `theme`, se usa el tema de cada jugador.",
  "setup.how": "Cambia cada uno con su opción de `/battleship setup`.",
  "button.clear": "Quitar",
  "notice.setup-needs-bot": "Solo un servidor que haya añadido el bot tiene ajustes.",
  "notice.setup-not-allowed":
    "Solo quien tiene el permiso Gestionar servidor puede ver o cambiar los ajustes de este servidor.",
  "notice.setup-unknown-timezone":
    "El bot no reconoce con certeza esa zona horaria, así que no cambió nada. Indica una ciudad, como `Europe/Berlin` o `New York`, o un número entero de horas, como `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "El resumen necesita un canal, así que no cambió nada. Indica también `channel`.",
  "refusal.wrong-channel":
    "En este servidor, las partidas públicas empiezan en {channel}. Las privadas funcionan en cualquier canal.",

  // Statistics
  "stats.title": "Historial de {name}",
  "stats.standing": "Rating **{rating}** · **n.º\u00a0{rank}** aquí",
  "stats.rating": "Rating **{rating}**",
  "stats.rivalry": "Cara a cara: {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelos} party {En grupo} solo {Solitario} hunt {Cazas} other {Del día}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de victorias · {accuracy, number, percent} de puntería",
  "stats.streaks": "Racha: {streak, number} · mejor racha: {best, number}",
  "stats.daily-streaks": `Racha: ${counted("streak", "día")} · mejor racha: {best, number}`,
  "stats.fewest": "Récords de tiros: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Fácil} normal {Normal} hard {Difícil} expert {Experta} other {Almirante}}: {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `récord: ${missiles("count")}`,
  "stats.best-daily": `Récord: ${missiles("count")}`,
  "stats.none": "{name} aún no ha jugado",
  "stats.none-own":
    "Tu historial empieza con tu primera partida. Juega ya contra la máquina o reta a alguien con `/battleship challenge`.",
  "stats.none-other": "Ofrécele su primera partida con `/battleship challenge`.",
  "stats.shared-by": "Publicado por {name}",

  // Tournaments
  "command.tournament": "Organización: abre en este canal un torneo de duelos blitz por tiempo",
  "option.tournament.minutes": "Cuánto dura (por defecto, {usual, number})",
  "tournament.title": "Torneo de Batalla naval",
  "tournament.minutes": counted("minutes", "minuto"),
  "tournament.salvo": "salva",
  "tournament.pitch":
    "Juega todos los duelos blitz que puedas antes de la campana. Entra y sal cuando quieras.",
  "tournament.scoring": `Cada victoria vale {win, number}, o {onStreak, number} tras ${counted("streak", "victoria", "seguidas")}.`,
  "tournament.joined":
    "{count, plural, =0 {Aún no se ha unido nadie.} one {**# jugador**} other {**# jugadores**}}",
  "tournament.starts": "Lo inicia {name}. Plazo: {time}",
  "tournament.starts-anyone": "Puede iniciarlo cualquier organizador. Plazo: {time}",
  "tournament.bell": "**Campana:** {time}",
  "tournament.interrupted":
    "El bot se ausentó y los relojes se pararon. Si estás jugando o en espera, pulsa **Mi duelo**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Puesto {rank, number}: {name}, ${POINTS}`,
  "tournament.playing": "jugando",
  "tournament.waiting": "en espera",
  "tournament.left": "salió",
  "tournament.on-streak": "racha",
  "tournament.more": `y ${players("count")} más`,
  "tournament.rang": "Sonó la campana. Esta es la tabla final.",
  "tournament.scoreless": "Sonó la campana y nadie sumó puntos.",
  "tournament.called-off": "El torneo se canceló.",
  "tournament.called-off-by": "{name} canceló el torneo.",
  "tournament.expired": "Nadie inició el torneo, y caducó.",
  "tournament.unreachable": "El torneo se canceló porque nadie puede jugar aquí.",
  "tournament.entered-title": "Estás dentro",
  "tournament.entered": "Tu primer duelo aparecerá aquí cuando empiece el torneo.",
  "tournament.waiting-title": "Buscando rival…",
  "tournament.waiting-text": "Tu duelo aparecerá aquí en cuanto alguien quede libre.",
  "tournament.if-stuck": "Si la tabla dice que estás jugando y no ves el duelo, pulsa Mi duelo.",
  "tournament.resting-title": "Estás descansando",
  "tournament.resting": "Pulsa Otro duelo cuando quieras jugar.",
  "tournament.left-title": "Estás fuera del torneo",
  "tournament.left-text": "Puedes unirte hasta que suene la campana, y conservas tus puntos.",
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
  "podium.points": POINTS,
  "button.tournament-join": "Unirse",
  "button.tournament-leave": "Salir",
  "button.tournament-start": "Iniciar",
  "button.my-game": "Mi duelo",
  "button.next-game": "Otro duelo",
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
  "notice.tournament-gone": "Ese torneo ya no está guardado.",
  "notice.tournament-over": "Ese torneo terminó.",
  "notice.tournament-full": "Este torneo está lleno.",
  "notice.tournament-started": "El torneo ya empezó. Pulsa Unirse para jugar.",
  "notice.tournament-too-few":
    "Un torneo necesita al menos dos jugadores. Espera a que lleguen más o pulsa Unirse tú también.",
  "notice.tournament-not-entered": "No estás en este torneo. Pulsa Unirse para jugar.",
  "notice.tournament-not-organiser":
    "Solo quien organiza el torneo puede iniciarlo, con el permiso Gestionar eventos o Gestionar servidor.",
  "notice.tournament-not-official":
    "Solo puede cancelar el torneo quien lo organiza, o quien tiene el permiso Gestionar mensajes o Gestionar servidor.",
  "notice.tournament-called-off": "El torneo queda cancelado.",
  "notice.tournament-kept": "El torneo sigue.",

  // Typed cells and fleets
  "cell.not-a-cell": "Eso no es una casilla. Escribe una letra y un número, como `G7`.",
  "cell.two-numbers": "Con dos números no queda claro. Escribe una letra y un número, como `G7`.",
  "cell.ambiguous-letter":
    "Esa letra es {script, select, cyrillic {cirílica} greek {griega} other {de otro alfabeto}} y podría indicar dos columnas. Usa las letras latinas de la A a la {lastColumn}.",
  "cell.foreign-letter":
    "Esa letra {script, select, cyrillic {es cirílica} greek {es griega} other {no está en el tablero}}. Usa las letras latinas de la A a la {lastColumn}.",
  "cell.several-cells": "Dispara a una sola casilla cada vez, como `G7`.",
  "cell.no-such-column": "Esa columna no existe: van de la A a la {lastColumn}.",
  "cell.no-such-row": "Esa fila no existe: van del 1 al {lastRow}.",
  "cell.outside-grid":
    "Eso queda fuera del tablero: las columnas van de la A a la {lastColumn}, y las filas, del 1 al {lastRow}.",
  "fleet.too-many-ships": `Escribiste ${counted("given", "barco")}, más de los que tiene la flota.`,
  "fleet.too-few-ships": `Escribiste ${counted("given", "barco")}, y falta el ${numbered("ship")}.`,
  "fleet.trailing-junk": "“{text}”, tras el último barco, no es una posición.",
  "fleet.unreadable": `“{text}” no es una posición para el ${numbered("ship")}.`,
  "fleet.not-a-direction": `“{text}” no es una dirección para el ${numbered("ship")}.`,
  "fleet.wrong-number": `El ${numbered("ship")} mide ${counted("length", "casilla")}, no {given}.`,
  "fleet.no-direction": `Falta la dirección del ${numbered("ship")}.`,
  "fleet.two-directions": `El ${numbered("ship")} tiene dos direcciones.`,
  "fleet.runs-off-grid": `El ${numbered("ship")} se sale del tablero, que termina en {lastCell}.`,
  "fleet.diagonal": `El ${numbered("ship")} está en diagonal, y eso no vale.`,
  "fleet.wrong-length": `El ${numbered("ship")} mide ${counted("length", "casilla")}, y no coincide con las que escribiste.`,
  "fleet.wrong-name": `Pusiste un ${ship("named")} en el lugar del ${numbered("ship")}.`,
  "fleet.ambiguous": `La posición del ${numbered("ship")} es ambigua. Separa los barcos con comas y escribe cada uno con \`h\` o \`v\` y su casilla superior izquierda, como \`vg2\`.`,
  "fleet.example": "Escribe `h` o `v` y su casilla superior izquierda, como `vg2`.",
  "fleet.needed": `Esta flota tiene ${counted("count", "barco")}: {fleet}.`,
  "fleet.keep-order": "Sigue ese orden o nombra todos los barcos.",
  "fleet.unchanged": "Tu flota sigue como estaba.",

  // The words theme, and alt text
  "words.ship": `${Ship}: {length, plural, =1 {{from}} other {de {from} a {to}}}{state, select, sunk {, hundido} picked {, elegido} hit {, tocado en {cells}} other {}}.`,
  "words.untried": "Aún no hay ningún tiro.",
  "words.tried": "Casillas probadas:",
  "words.row": "Fila {row}: {columns}.",
  "words.hits": "{count, plural, one {Tocado} other {Tocados}} sin hundir: {cells}.",
  "words.chosen": "{count, plural, one {Casilla elegida} other {Casillas elegidas}}: {cells}.",
  "words.likeliest": "La casilla más probable era {cell}.",
};

const vocabulary: Vocabulary = {
  Carrier: "portaaviones, portaviones, porta aviones, portaavión",
  Battleship: "acorazado, acorazados, buque de guerra",
  Cruiser: "crucero, cruceros",
  Submarine: "submarino, submarinos",
  Destroyer: "destructor, destructores, patrullero, patrullera, lancha",
  right: "derecha, a la derecha, este, al este, horizontalmente, acostado, tumbado",
  down: "abajo, para abajo, bajando, sur, al sur, verticalmente, de pie",
  left: "izquierda, a la izquierda, oeste, al oeste",
  up: "arriba, para arriba, subiendo, norte, al norte",
  to: "a, al, hasta",
  and: "y, luego, y luego",
  ignored: "el, la, los, un, mi, en, de, del, desde, hacia, casilla, casillas, fila, columna, tamaño",
};

export const spanish: Language = {
  name: "Español",
  locales: ["es-ES", "es-419"],
  messages,
  vocabulary,
};
