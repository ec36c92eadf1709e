import { who, counted, THEME } from "./grammar.ts";

export const prompts = {
  "prompt.against": `Contra ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tiro disparado", "tiros disparados"),
  "prompt.missiles-left": counted("count", "míssil restante", "mísseis restantes"),
  "prompt.too-early": "Ainda é cedo para contar como derrota.",
  "prompt.loss": "Conta como derrota.",
  "prompt.daily-loss": "Conta como derrota e como sua única tentativa.",
  "prompt.counts-soon": "Isso muda assim que um navio for atingido ou os dois atirarem.",
  "prompt.cancel-title": "Cancelar seu desafio?",
  "prompt.cancel": "Ninguém aceitou ainda.",
  "button.keep-challenge": "Manter",
  "prompt.resign-title": "Desistir desta partida?",
  "prompt.clock-runs": "O relógio continua correndo.",
  "button.keep-playing": "Continuar",
  "button.confirm-resign": "Sim, desistir",
  "prompt.replace-title": "Você tem uma partida em andamento aqui",
  "prompt.replace": "Retome-a, ou desista dela para começar a nova.",
  "button.resume": "Retomar",
  "button.give-up": "Desistir",
  "prompt.forget-title": "Apagar todos os seus dados da Batalha Naval?",
  "prompt.forget":
    "Você desiste das partidas em andamento. Depois, o bot apaga suas partidas, frotas, estatísticas, ratings e configurações em todos os servidores. Não dá para desfazer.\n-# Uma marca sem o seu nome mantém os limites de hoje e qualquer ocultação no ranking feita pela moderação.",
  "button.keep-data": "Manter",
  "button.erase": "Apagar tudo",
  "settings.title": "Suas configurações",
  "settings.theme": `Tema: **${THEME}**`,
  "settings.reminders-on":
    "Lembretes: **ativados**\n-# Você recebe uma menção quando é sua vez.",
  "settings.reminders-off":
    "Lembretes: **desativados**\n-# Você não recebe menção, mas o relógio continua correndo.",
  "settings.language": "Idioma: **{language}**",
  "settings.language-followed": "Idioma: **{language}**\n-# É o mesmo do seu Discord.",
  "settings.how": "Mude com as opções `theme`, `reminders` e `language` de `/battleship settings`.",
  "prompt.loss-if-attacked": "Conta como derrota se seu rival já começou a atacar.",
};
