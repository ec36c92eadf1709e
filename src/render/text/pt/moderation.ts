import { who } from "./grammar.ts";

export const moderation = {
  "command.moderate": "Moderação: veja os duelos de alguém, zere o rating ou oculte a pessoa do ranking",
  "option.moderate.player": "O jogador a consultar",
  "moderate.title": "Moderar {name}",
  "moderate.no-rating": "Não tem rating neste servidor.",
  "moderate.no-duels": "Não há duelos valendo rating guardados.",
  "moderate.duel": `{result, select, won {Venceu} other {Perdeu para}} ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Até o fim} resigned {Desistência} other {Por tempo}} · {hits, number}/{shots, number} acertos · {time}",
  "moderate.key": "Ocultar tira a pessoa dos rankings deste servidor até você tocar em Restaurar.",
  "moderate.reset-title": "Zerar o rating de {name}?",
  "moderate.reset":
    "O rating neste servidor é apagado e recomeça no próximo duelo. Os rivais mantêm seus pontos. Não dá para desfazer.",
  "moderate.done":
    "**{step, select, reset {O rating foi zerado.} unrank {A pessoa saiu dos rankings.} other {A pessoa voltou aos rankings.}}**",
  "button.unrank": "Ocultar",
  "button.restore": "Restaurar",
  "button.reset-rating": "Zerar rating",
  "button.confirm-reset": "Sim, zerar",
  "button.keep-rating": "Manter",
  "notice.moderate-needs-bot": "Só um servidor que adicionou o bot tem ratings para moderar.",
  "notice.moderate-not-allowed": "Só quem tem a permissão Gerenciar servidor pode moderar ratings.",
  "notice.moderate-bot": "Bots não têm rating. Escolha uma pessoa.",
};
