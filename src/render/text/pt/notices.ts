export const notices = {
  "notice.challenged-self":
    "Não dá para ser seu próprio rival. Escolha alguém, omita `opponent` para um desafio aberto ou jogue `/battleship solo`.",
  "notice.challenged-bot":
    "Outros bots não jogam. Desafie uma pessoa ou enfrente o computador com `/battleship solo`.",
  "notice.challenged-in-bot-dm":
    "Ninguém mais vê esta DM. Desafie alguém em um servidor, ou na DM com a pessoa, depois de adicionar este app à sua conta. Aqui você pode jogar `/battleship solo`.",
  "notice.not-a-moderator":
    "Só quem tem a permissão Gerenciar mensagens pode encerrar o duelo ou a partida em grupo dos outros. Para sair da sua partida, use `/battleship resign`.",
  "notice.duel-ended": "O duelo foi encerrado e não conta para ninguém.",
  "notice.challenge-declined": "Você recusou o desafio.",
  "notice.unknown": "O bot não conhece esse botão ou comando. `/battleship show` traz sua partida de volta.",
  "notice.outdated": "Esse botão está desatualizado, então nada mudou.",
  "button.back-to-game": "Voltar à minha partida",
  "trouble.undelivered":
    "A resposta do bot não chegou. Se você fez uma jogada, ela está salva, e `/battleship show` traz sua partida de volta.",
  "notice.one-moment": "Um momento…",
  "notice.salvo-rules":
    "A salva só vale nas regras `quick` ou `classic`. Escolha uma delas ou omita `salvo`.",
  "notice.salvo-extra-shot": "`salvo` e `extra-shot` não funcionam juntos. Escolha um dos dois.",
  "notice.share-hidden":
    "O Discord mostrou isso só para você, como acontece com o modo lento, com o AutoMod ou quando o servidor oculta as mensagens de um app.",
  "notice.kept": "Nada foi apagado.",
  "notice.forgotten":
    "O bot apagou suas partidas, estatísticas, ratings e configurações. As mensagens já enviadas continuam nos canais.",
  "notice.slow-without-channel":
    "O bot não pode postar por conta própria neste canal, então os lembretes só chegam logo após uma jogada e o tabuleiro pode ficar desatualizado. `/battleship show` sempre mostra a partida como está.",
  "notice.no-channel-access":
    "O bot não tem permissão para postar ou editar neste canal, então o tabuleiro pode ficar desatualizado ou ser reenviado, e os lembretes podem não chegar. Continue jogando: a partida está salva. A moderação pode dar ao bot as permissões Ver canal e Enviar mensagens.",
  "notice.replies-hidden":
    "Este servidor mostra as mensagens do app só para você, então não há tabuleiro público nem lembretes. Seu rival pode aceitar e acompanhar o duelo com `/battleship show`, depois de adicionar o app.",
  "notice.open-challenge-hidden":
    "Este servidor mostra as mensagens do app só para você, então ninguém vê um desafio aberto. Indique em `opponent` alguém, que poderá aceitar com `/battleship show`.",
  "trouble.busy":
    "O bot está sobrecarregado, e nada foi feito. Sua partida está salva: tente de novo em instantes.",
  "trouble.not-saved":
    "O bot está sem acesso ao banco de dados, então não deu certo. Se era uma jogada, ela não foi feita. Sua partida está salva: tente de novo em instantes.",
  "trouble.in-doubt":
    "O bot perdeu o acesso ao banco de dados ao salvar, e sua jogada pode não ter sido feita. Confira com `/battleship show`.",
  "trouble.corrupt":
    "Não deu certo, pois há dados salvos danificados. Eles foram mantidos, e quem hospeda o bot recebeu um aviso.",
  "trouble.newer":
    "Não deu certo, pois há dados salvos por uma versão mais nova do bot. Eles foram mantidos, e quem hospeda o bot recebeu um aviso.",
  "trouble.bug":
    "Algo deu errado, e quem hospeda o bot recebeu um aviso. `/battleship show` traz sua partida de volta.",
};
