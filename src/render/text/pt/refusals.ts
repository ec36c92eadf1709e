import { counted, players, numbered } from "./grammar.ts";

export const refusals = {
  "refusal.game-over": "Esta partida acabou.",
  "refusal.still-placing": "A batalha não começou: as duas frotas precisam estar prontas.",
  "refusal.already-ready": "Sua frota está pronta e não pode mais se mover.",
  "refusal.off-grid": "Essa casa fica fora do tabuleiro.",
  "refusal.stale": "Esse botão estava desatualizado e não fez nada. A partida está assim.",
  "refusal.no-game":
    "Você não tem partida neste canal. `/battleship games` lista as de outros lugares, e `/battleship challenge` ou `/battleship solo` começa uma.",
  "refusal.game-gone": `Essa partida não está mais guardada. As partidas são apagadas após ${counted("days", "dia")} sem atividade, ou a pedido.`,
  "refusal.not-a-player":
    "Você não está nesta partida. Comece a sua com `/battleship challenge` ou `/battleship solo`.",
  "refusal.not-accepted": "A batalha não começou: ninguém aceitou seu desafio ainda.",
  "refusal.nothing-to-place": "Nesta partida você não tem frota para posicionar. É só atirar!",
  "refusal.too-early-to-claim": "Você só pode pedir a vitória quando o tempo do seu rival acabar.",
  "refusal.not-finished": "Essa partida ainda não terminou.",
  "refusal.nothing-to-review": "Não há o que analisar nessa partida.",
  "refusal.nothing-to-share": "Não há resultado para postar.",
  "refusal.own-challenge": "Este desafio é seu. Espere uma resposta ou toque em Cancelar.",
  "refusal.not-invited":
    "Só quem recebeu o desafio pode responder. Comece seu duelo com `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Seu rival já desafiou você em {channel}. Aceite o desafio lá.",
  "refusal.played-elsewhere": "Essa partida foi jogada em {channel}. Peça a revanche lá.",
  "refusal.not-challenger": "Só quem fez o desafio pode cancelá-lo.",
  "refusal.challenge-taken": "Esse desafio já foi aceito.",
  "refusal.challenge-closed": "Esse desafio não está mais aberto.",
  "refusal.already-dueling":
    "Você já tem este duelo aqui. Termine ou desista antes, ou use outro canal ou tópico.",
  "refusal.opponent-forgotten": "Seu rival apagou os próprios dados, então não há quem desafiar de novo.",
  "refusal.daily-played": "Você já usou sua única tentativa de hoje.",
  "refusal.no-duel-to-end": "Essa pessoa não tem duelo, partida em grupo nem desafio aberto neste canal.",
  "refusal.own-duel":
    "Você não pode encerrar uma partida sua, nem depois de desistir. Desista com `/battleship resign` ou peça a outra pessoa da moderação.",
  "refusal.host-first": "Quem lidera o grupo pode começar agora, e os demais a partir das {time}.",
  "refusal.not-host": "Só quem lidera o grupo pode fazer isso.",
  "refusal.party-full": `Este grupo está completo, com ${players("max")}. Abra outro com \`/battleship party\`.`,
  "refusal.party-too-small": `Um grupo precisa de pelo menos ${players("min")}. Espere a turma ou toque em + Computador.`,
  "refusal.no-last-fleet": "Você não tem uma frota anterior nestas regras.",
  "refusal.fleet-in-play": "Essa frota está em outro duelo, e o fim a mostraria.",
  "refusal.own-ship": "Há um navio seu em {cell}. Escolha outra casa.",
  "refusal.cell-repeated": "Sua salva repete {cell}.",
  "refusal.salvo-size": `Este turno pede ${counted("allowed", "casa")}, e não {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Você já atirou em {cell}, e deu água.} hit {Você já atirou em {cell}, e acertou.} sunk {{cell} é parte de um navio que você já afundou.} other {Já se sabe que {cell} está vazia.}} Escolha outra casa.",
  "refusal.too-fast": "Foram muitas postagens seguidas. Tente de novo às {time}.",
  "clash.overlap": `O ${numbered("ship")} cruza o ${numbered("second")} em {cell}.`,
  "clash.touch": `O ${numbered("ship")} encosta no ${numbered("second")} em {cell}. Navios não podem se tocar, nem na diagonal.`,
  "refusal.last-game-over":
    "Sua última partida aqui acabou, então esse tiro não saiu. O próximo vai para esta partida.",
  "refusal.other-game-waits":
    "Esta partida também espera por você, então esse tiro não saiu. O próximo vai para cá.",
  "refusal.which-game":
    "Você tem várias partidas aqui. Abra a certa em `/battleship games` e digite de novo.",
  "refusal.which-duel": "Esse jogador tem vários duelos ou desafios aqui. Informe também `opponent`.",
  "refusal.attack-over": "Você já afundou a frota inteira. Agora é com seu rival.",
  "refusal.challenger-busy": "Quem desafiou está em outra partida aqui. Aceite quando ela acabar.",
  "refusal.already-slow-dueling":
    "Você já tem um duelo lento com essa pessoa. Termine esse antes, ou desafie com `pace:live`.",
  "refusal.second-slow-duel": "Vocês já têm um duelo lento, então este continua ao vivo.",
  "refusal.too-many-duels":
    "Você já tem {most, number} duelos lentos aqui. Veja em `/battleship games` e termine um antes.",
  "refusal.rival-has-too-many-duels":
    "Seu rival já tem {most, number} duelos lentos aqui, e precisa terminar um antes.",
  "refusal.too-many-challenges":
    "Você já tem {most, number} desafios sem resposta aqui. Cancele um em `/battleship games`.",
};
