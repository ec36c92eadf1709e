export const notices = {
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
  "notice.outdated": "Ese botón está desactualizado, así que nada ha cambiado.",
  "button.back-to-game": "Volver a mi partida",
  "trouble.undelivered":
    "La respuesta del bot no llegó. Si hiciste una jugada, está guardada, y `/battleship show` recupera tu partida.",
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
    "No funcionó, porque hay datos guardados dañados. Se conservan, y se avisó a quien aloja el bot.",
  "trouble.newer":
    "No funcionó, porque hay datos guardados por una versión más nueva del bot. Se conservan, y se avisó a quien aloja el bot.",
  "trouble.bug": "Algo salió mal, y se avisó a quien aloja el bot. `/battleship show` recupera tu partida.",
};
