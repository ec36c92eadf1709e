import { who, Who } from "./grammar.ts";

export const server = {
  "command.games": "Veja suas partidas em andamento e as que dá para assistir aqui",
  "games.own": "Suas partidas",
  "games.none":
    "Você não tem partidas em andamento. Comece uma com `/battleship challenge` ou `/battleship solo`.",
  "games.live": "Em jogo neste servidor",
  "games.none-live": "Ninguém mais está jogando onde você possa assistir.",
  "games.against": `**Contra ${who("rival")}**`,
  "games.duel": `**${Who("first")} vs ${who("second")}**`,
  "games.party": "**Grupo de {count}**",
  "games.hunt": "**Caçada**",
  "games.daily": "**Caçada do dia**",
  "games.task":
    "{task, select, accept {Falta a sua resposta.} place {Posicione sua frota.} fire {É sua vez.} other {Você está esperando.}}",
  "button.open": "Abrir",
  "button.watch": "Assistir",
  "command.setup": "Organização: veja ou mude como o bot funciona neste servidor",
  "option.setup.channel": "Partidas públicas só começam neste canal e em seus tópicos",
  "option.setup.threads": "Levar cada duelo aceito para um tópico próprio",
  "option.setup.recap": "Postar à meia-noite o resultado da caçada do dia",
  "option.setup.timezone": "O fuso da caçada do dia: uma cidade, como Sao Paulo ou Manaus",
  "option.setup.language": "O idioma das mensagens públicas",
  "option.setup.theme": "O tema dos tabuleiros públicos e de quem não escolheu um",
  "setup.title": "Configurações do servidor",
  "setup.channel": "**Partidas públicas começam em {value}.**",
  "setup.channel-unset": "Sem `channel`, partidas públicas começam em qualquer canal.",
  "setup.threads": "**Cada duelo vai para um tópico.**",
  "setup.threads-unset": "Sem `threads`, os duelos ficam no canal.",
  "setup.recap": "**O resumo da caçada do dia sai à meia-noite.**",
  "setup.recap-unset": "Sem `recap`, não há resumo diário.",
  "setup.timezone": "**O dia vira à meia-noite em {value}.**",
  "setup.timezone-unset": "Sem `timezone`, o dia vira à meia-noite UTC.",
  "setup.language": "**O idioma das mensagens públicas é {value}.**",
  "setup.language-unset": "Sem `language`, as mensagens públicas usam o idioma de quem começa a partida.",
  "setup.theme": "**O tema padrão é `{value}`.**",
  "setup.theme-unset": "Sem `theme`, vale o tema de cada jogador.",
  "setup.how": "Mude cada uma com sua opção de `/battleship setup`.",
  "button.clear": "Limpar",
  "notice.setup-needs-bot": "Só um servidor que adicionou o bot tem configurações.",
  "notice.setup-not-allowed":
    "Só quem tem a permissão Gerenciar servidor pode ver ou mudar as configurações deste servidor.",
  "notice.setup-unknown-timezone":
    "O bot não reconheceu esse fuso horário com certeza, e nada mudou. Informe uma cidade, como `Europe/Berlin` ou `New York`, ou um número inteiro de horas, como `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "O resumo precisa de um canal, então nada mudou. Defina também `channel`.",
  "refusal.wrong-channel":
    "Neste servidor, as partidas públicas começam em {channel}. As privadas funcionam em qualquer lugar.",
};
