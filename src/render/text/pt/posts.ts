import { who, Who, ofWhom } from "./grammar.ts";

export const posts = {
  "reminder.warn-fire": `{mention}, seu tempo para atirar contra ${who("opponent")} está acabando.`,
  "reminder.warn-place": `{mention}, seu tempo para posicionar a frota contra ${who("opponent")} está acabando.`,
  "board.called": "{mentions}: **Minha frota** abre o painel.",
  "board.invited": "Convite para {mention}",
  "result.call": "{mentions}, o duelo de Batalha Naval terminou.",
  "result.sunk": `${Who("winner")} afundou a frota ${ofWhom("loser")} e venceu!`,
  "result.resigned": `${Who("loser")} desistiu, e ${who("winner")} venceu.`,
  "result.out-of-time": `${Who("loser")} estourou o tempo, e ${who("winner")} venceu.`,
  "result.no-winner": `O duelo entre ${who("first")} e ${who("second")} terminou sem vencedor.`,
  "button.see-board": "Ver o tabuleiro",
  "thread.name": "Batalha Naval: {first} vs {second}",
  "button.open-thread": "Abrir tópico",
  "notice.thread-forbidden":
    "Este duelo fica no canal, pois o bot não pode criar um tópico aqui e postar nele. A moderação pode dar ao bot as permissões Ver canal, Ver histórico de mensagens, Criar tópicos públicos e Enviar mensagens em tópicos.",
  "notice.thread-refused": "Este duelo fica no canal, pois o Discord não criou um tópico para ele.",
  "notice.private-thread":
    "O bot não faz parte deste tópico privado, então o tabuleiro pode ficar desatualizado e os lembretes só chegam logo após uma jogada. Mencione o bot aqui para adicioná-lo. Continue jogando: a partida está salva.",
  "notice.board-hidden":
    "O Discord mostrou o tabuleiro só para você, o que pode acontecer com o modo lento ou o AutoMod. O bot vai reenviá-lo no seu próximo toque. Enquanto isso, seu rival pode usar `/battleship show`.",
  "refusal.clock-restarted":
    "O bot não conseguiu avisar seu rival de que você está esperando. Está avisando agora, e o prazo recomeça.",
  "ending.unreached": "O duelo foi encerrado, pois o lembrete não pôde ser entregue",
  "call.thread": "{mentions}, o duelo de Batalha Naval é neste tópico.",
  "call.start": "{mentions}, a partida de Batalha Naval começou, e o tempo está correndo!",
  "call.new-channel":
    "{mentions}, a partida de Batalha Naval continua aqui, porque o canal dela foi fechado. O prazo recomeça agora.",
  "result.party": "{names} {count, plural, one {venceu} other {venceram}} a batalha em grupo!",
  "result.party-void": "A batalha em grupo terminou sem vencedor.",
};
