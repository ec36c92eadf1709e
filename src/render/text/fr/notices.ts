export const notices = {
  "notice.challenged-self":
    "Tu ne peux pas te défier toi-même. Désigne un ami, laisse `opponent` vide pour un défi ouvert, ou joue à `/battleship solo`.",
  "notice.challenged-bot":
    "Les autres bots ne peuvent pas jouer. Défie une personne, ou affronte l’ordinateur avec `/battleship solo`.",
  "notice.challenged-in-bot-dm":
    "Personne d’autre ne voit ce MP. Défie un ami sur un serveur, ou dans vos MP après avoir ajouté cette appli à ton compte. Ici, tu peux jouer à `/battleship solo`.",
  "notice.not-a-moderator":
    "Il faut la permission Gérer les messages pour mettre fin au duel ou à la mêlée des autres. Pour quitter ta partie, utilise `/battleship resign`.",
  "notice.duel-ended": "Le duel est terminé, et ne compte pour personne.",
  "notice.challenge-declined": "Tu as refusé le défi.",
  "notice.unknown": "Le bot ne connaît pas ce bouton ou cette commande. `/battleship show` ramène ta partie.",
  "notice.outdated": "Ce bouton est périmé, donc rien n’a changé.",
  "button.back-to-game": "Revenir à ma partie",
  "notice.one-moment": "Un instant…",
  "notice.salvo-rules":
    "La salve se joue avec les règles `quick` ou `classic`. Choisis l’une des deux, ou retire `salvo`.",
  "notice.salvo-extra-shot": "`salvo` et `extra-shot` ne vont pas ensemble. Choisis l’un des deux.",
  "notice.share-hidden":
    "Discord ne l’a montré qu’à toi, comme il le fait en mode lent, avec AutoMod, ou quand un serveur masque les messages d’une appli.",
  "notice.kept": "Rien n’a été effacé.",
  "notice.forgotten":
    "Tes parties, statistiques, cotes et réglages sont effacés. Les messages déjà publiés restent dans leurs salons.",
  "notice.slow-without-channel":
    "Le bot ne peut pas écrire de lui-même dans ce salon : un rappel n’arrive que juste après un coup, et le plateau peut prendre du retard. `/battleship show` montre toujours où en est la partie.",
  "notice.no-channel-access":
    "Le bot n’a pas le droit d’écrire ou de modifier dans ce salon : le plateau peut prendre du retard ou être republié, et les rappels peuvent manquer. Continue ici, la partie ne risque rien. La modération peut lui accorder Voir le salon et Envoyer des messages.",
  "notice.replies-hidden":
    "Ce serveur ne montre qu’à toi les messages de l’appli : il n’y a ni plateau public ni rappel. Ton adversaire peut accepter et suivre le duel avec `/battleship show`, après avoir ajouté l’appli.",
  "notice.open-challenge-hidden":
    "Ce serveur ne montre qu’à toi les messages de l’appli : personne ne verrait un défi ouvert. Désigne un `opponent`, qui pourra accepter avec `/battleship show`.",
  "trouble.undelivered":
    "La réponse du bot n’est pas arrivée. Si tu as joué un coup, il est enregistré, et `/battleship show` ramène ta partie.",
  "trouble.busy":
    "Le bot est trop occupé pour l’instant, et n’a rien fait. Ta partie ne risque rien : réessaie dans un moment.",
  "trouble.not-saved":
    "Le bot n’a pas accès à sa base de données, et n’a rien fait. Si c’était un coup, il n’a pas été joué. Ta partie ne risque rien : réessaie dans un moment.",
  "trouble.in-doubt":
    "Le bot a perdu l’accès à sa base de données en enregistrant : ton coup n’a peut-être pas été joué. `/battleship show` te le dira.",
  "trouble.corrupt":
    "Une donnée enregistrée est endommagée, et rien n’a été fait. Elle est conservée, et signalée à l’hébergeur du bot.",
  "trouble.newer":
    "Une donnée enregistrée vient d’une version plus récente du bot, et rien n’a été fait. Elle est conservée, et signalée à l’hébergeur du bot.",
  "trouble.bug":
    "Une erreur s’est produite, et a été signalée à l’hébergeur du bot. `/battleship show` ramène ta partie.",
};
