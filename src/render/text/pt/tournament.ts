import { counted, players, POINTS } from "./grammar.ts";

export const tournament = {
  "command.tournament": "Organização: abra neste canal uma arena de duelos blitz com tempo",
  "option.tournament.minutes": "A duração (padrão: {usual, number})",
  "tournament.title": "Torneio de Batalha Naval",
  "tournament.minutes": counted("minutes", "minuto"),
  "tournament.salvo": "salva",
  "tournament.pitch": "Jogue quantos duelos blitz puder até o tempo acabar. Entre e saia quando quiser.",
  "tournament.scoring": `Cada vitória vale {win, number}, ou {onStreak, number} após ${counted("streak", "vitória", "seguidas")}.`,
  "tournament.joined":
    "{count, plural, =0 {Ninguém entrou ainda.} one {**# jogador**} other {**# jogadores**}}",
  "tournament.starts-anyone": "Qualquer organizador pode iniciar. Prazo: {time}",
  "tournament.begun": "O torneio de Batalha Naval começou!",
  "tournament.press-play": "Toque em Jogar para entrar.",
  "tournament.bell": "**Termina:** {time}",
  "tournament.interrupted":
    "O bot ficou fora do ar, e os relógios pararam. Se você estava jogando ou na fila, toque em **Entrar**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `{rank, number}º lugar: {name}, ${POINTS}`,
  "tournament.playing": "jogando",
  "tournament.waiting": "na fila",
  "tournament.left": "saiu",
  "tournament.on-streak": "em série",
  "tournament.more": `e mais ${players("count")}`,
  "tournament.rang": "Acabou o tempo! Esta é a tabela final.",
  "tournament.scoreless": "O tempo acabou, e ninguém pontuou.",
  "tournament.called-off": "O torneio foi cancelado.",
  "tournament.called-off-by": "{name} cancelou o torneio.",
  "tournament.expired": "Ninguém iniciou o torneio, e ele expirou.",
  "tournament.unreachable": "O torneio foi cancelado, pois ninguém pode jogar aqui.",
  "tournament.entered-title": "Você entrou",
  "tournament.entered":
    "Se começar até {time}, seu primeiro jogo aparece aqui. Se começar depois, ou nada aparecer, toque em **Jogar** na hora.",
  "tournament.entered-away":
    "Vamos chamar você neste canal quando começar. Aí toque em **Jogar** para começar.",
  "tournament.waits-until":
    "Você fica na fila até {time}. Depois disso, ou se o bot reiniciar, toque em Jogar para ter um rival.",
  "tournament.last-pairing": "Nenhum jogo começa depois de {time}. Se o bot reiniciar antes, toque em Jogar.",
  "tournament.waiting-title": "Procurando um rival…",
  "tournament.waiting-text": "Seu jogo aparece aqui assim que alguém ficar livre.",
  "tournament.kept-apart":
    "Só está livre quem acabou de jogar com você, então vocês esperam até {time}. Se chegar outra pessoa, o jogo sai na hora.",
  "tournament.nothing-to-watch": "Nenhum jogo está rolando agora.",
  "tournament.resting-title": "Você está em pausa",
  "tournament.resting": "Você não está na fila. Toque em **Jogar** quando quiser um jogo.",
  "tournament.last-games-title": "Não há mais jogos",
  "tournament.last-games": "Nenhum jogo começa no último minuto e meio.",
  "tournament.unranked": `**${POINTS}** · fora da classificação neste servidor`,
  "tournament.over-scored":
    "O torneio acabou. {gained, plural, =0 {Seu rival tinha mais acertos no fim.} one {Você tinha mais acertos no fim: **+# ponto**.} other {Você tinha mais acertos no fim: **+# pontos**.}}",
  "tournament.over-unscored": "O torneio acabou, então este jogo não vale pontos.",
  "tournament.short":
    "Vencer antes de cada um dar {shots, plural, one {# tiro} other {# tiros}} não conta para a sequência e só pontua uma vez por rival.",
  "tournament.left-title": "Você está fora do torneio",
  "tournament.left-text": "Dá para entrar até o tempo acabar, e seus pontos ficam guardados.",
  "tournament.left-playing": "Seu jogo continua e ainda vale pontos. Você não terá outro rival.",
  "tournament.standing": `**${POINTS}** · {rank, number}º lugar de {count, number}`,
  "tournament.next-win": `Vitórias em série! A próxima vale ${POINTS}.`,
  "tournament.over-title": "O torneio acabou",
  "tournament.gained":
    "{gained, plural, =0 {Sem pontos} one {**+# ponto**} other {**+# pontos**}} · total: {points, number} · {rank, number}º lugar",
  "tournament.resigning": "Enquanto durar o torneio, seu rival leva os pontos da vitória.",
  "tournament.unrated": "Este jogo não vale rating.",
  "tournament.too-late": "O torneio já tinha acabado, então este jogo não valeu pontos.",
  "tournament.taken": "Este canal já tem um torneio, e só pode ter um por vez.",
  "tournament.call-off-title": "Cancelar o torneio?",
  "tournament.call-off":
    "Ele acaba na hora, sem pódio. Os jogos em andamento podem ir até o fim, e os ratings ficam valendo.",
  "podium.title": "Campeões",
  "podium.subtitle": `${players("players")} · ${counted("minutes", "minuto")}`,
  "podium.winners": "{names} {count, plural, one {venceu o torneio} other {dividem o título}}!",
  "podium.many-winners":
    "{count, plural, one {# jogador venceu o torneio} other {# jogadores dividem o título}}!",
  "podium.cheer": "Parabéns, {mentions}!",
  "podium.points": POINTS,
  "button.tournament-join": "Entrar",
  "button.tournament-leave": "Sair",
  "button.tournament-start": "Iniciar",
  "button.my-game": "Meu jogo",
  "button.next-game": "Próximo jogo",
  "button.top-game": "Jogo do líder",
  "button.standings": "Tabela",
  "button.call-off": "Cancelar",
  "button.confirm-call-off": "Sim, cancelar",
  "button.keep-tournament": "Manter",
  "notice.tournament-needs-bot":
    "Torneios precisam de um servidor que tenha adicionado o bot. Aqui você pode jogar `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "Organizar um torneio exige a permissão Gerenciar eventos ou Gerenciar servidor. Peça a quem a tenha ou jogue `/battleship challenge`.",
  "notice.tournament-without-channel":
    "O bot não pode postar por conta própria neste canal, então a tabela pode ficar desatualizada e o pódio não será enviado. A moderação pode dar ao bot as permissões Ver canal e Enviar mensagens.",
  "notice.night-without-channel":
    "O bot não pode postar por conta própria neste canal, então ninguém será chamado quando o torneio começar e o pódio não será enviado. Se ele for semanal, ninguém poderá se inscrever no próximo. A moderação pode dar ao bot as permissões Ver canal e Enviar mensagens.",
  "notice.tournament-gone": "Esse torneio não está mais guardado.",
  "notice.tournament-over": "Esse torneio acabou.",
  "notice.tournament-full": "Este torneio está lotado.",
  "notice.tournament-started": "O torneio já começou. Toque em Entrar para jogar.",
  "notice.tournament-too-few":
    "Um torneio precisa de pelo menos dois jogadores. Espere mais gente ou toque você também em Entrar.",
  "notice.tournament-not-entered": "Você não está neste torneio. Toque em Entrar para jogar.",
  "notice.tournament-not-organiser":
    "Para iniciar um torneio, é preciso ter a permissão Gerenciar eventos ou Gerenciar servidor.",
  "notice.tournament-not-official":
    "Só quem organiza o torneio, ou quem tem a permissão Gerenciar mensagens ou Gerenciar servidor, pode cancelá-lo.",
  "notice.tournament-called-off": "O torneio foi cancelado.",
  "notice.tournament-kept": "O torneio continua.",
};
