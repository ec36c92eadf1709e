export const role = {
  "option.setup.role": "Um cargo sem permissões para quem vencer cada temporada",
  "setup.role": "**O título dá o cargo {value}.**",
  "setup.role-unset": "Sem `role`, não há cargo.",
  "setup.role-blocked": "**{role} ainda não pode ser dado.**",
  "setup.unchanged": "Nada foi alterado.",
  "role.not-allowed": "Para escolher um cargo, é preciso ter a permissão Gerenciar cargos.",
  "role.above-you": "Você só pode escolher um cargo abaixo do seu mais alto.",
  "role.gone": "Esse cargo foi excluído. Escolha outro.",
  "role.managed": "Esse cargo é de todos, de um bot ou de uma integração, e não pode ser dado.",
  "role.powerful":
    "Esse cargo dá permissões no servidor ou em um canal. Um prêmio não pode dar nenhuma: remova-as antes.",
  "role.above-bot":
    "Esse cargo não está abaixo do cargo do bot. Em Config. do servidor → Cargos, suba o do bot.",
  "role.not-granted": "Em Config. do servidor → Cargos, dê **Gerenciar cargos** ao cargo do bot.",
  "role.refused": "O Discord não deixou o bot conferir nem alterar esse cargo.",
  "role.failed": "O bot não conseguiu entregar {role}.",
  "role.trophy-safe": "Ninguém perde o troféu por isso.",
  "button.try-again": "Tentar de novo",
};
