import type { Vocabulary } from "../../game/notation/vocabulary.ts";
import { byShip, ifYou, lower, numberOf, upper } from "./icu.ts";
import type { Language } from "./language.ts";

// Glossary. game: partida · grid, board: tabuleiro · cell: casa · shot: tiro · miss, hit, sunk: água, fogo, afundou
// (a hit that is counted: acerto) · salvo: salva · hunt: caçada · party: partida em grupo · streak: sequência ·
// leaderboard: ranking · rated: valendo rating · review: análise · resign: desistir · thread: tópico · bell: sino.
// In a tournament, where labels are short, a game is a "jogo" and a streak a "série".
// The reader is "você", which takes the third person, as every other commander does. No adjective agrees with a player.

const who = (role: string): string =>
  `{${role}, select, you {você} computer {o computador} admiral {o Almirante} former {um ex-jogador} anyone {qualquer um} other {{${role}Name}}}`;

const Who = (role: string): string =>
  `{${role}, select, you {Você} computer {O computador} admiral {O Almirante} former {Um ex-jogador} anyone {Qualquer um} other {{${role}Name}}}`;

/** "de" and a commander, contracted. The reader has a possessive instead: see `ifYou`. */
const ofWhom = (role: string): string =>
  `{${role}, select, computer {do computador} admiral {do Almirante} former {de um ex-jogador} other {de {${role}Name}}}`;

/** CLDR makes 0 singular in Brazil, but people say "0 navios". */
const plural = (role: string, one: string, other: string): string =>
  `{${role}, plural, =0 {${other}} one {${one}} other {${other}}}`;

/** "1 navio", "2 navios" */
const counted = (role: string, one: string, other = `${one}s`): string =>
  plural(role, `# ${one}`, `# ${other}`);

const missiles = (role: string): string => counted(role, "míssil", "mísseis");
const boldMissiles = (role: string): string => plural(role, "**#** míssil", "**#** mísseis");
const players = (role: string): string => counted(role, "jogador", "jogadores");
const POINTS = counted("points", "ponto");

// Every ship is masculine, so one article serves them all.
const SINGULARS = ["Porta-aviões", "Encouraçado", "Cruzador", "Submarino", "Destróier"];
const PLURALS = ["Porta-aviões", "Encouraçados", "Cruzadores", "Submarinos", "Destróieres"];

const ship = (role: string): string => byShip(role, SINGULARS.map(lower));
const Ship = byShip("ship", SINGULARS);
const SHIP = byShip("ship", SINGULARS.map(upper));
const Ships = byShip("ship", PLURALS);
const SHIPS = byShip("ship", PLURALS.map(upper));

/** "porta-aviões", or where there are several, "destróier 2". */
const numbered = (role: string): string => `${ship(role)}${numberOf(role)}`;

const SPLASH = "{variant, plural, =0 {Água!} =1 {Na água!} other {Tchibum!}}";
const RULES = "{rules, select, quick {Rápida} classic {Clássica} armada {Armada} other {Guerra no mar}}";
const THEME = "{theme, select, emoji {emoji} picture {imagem} text {texto} other {palavras}}";
const HIGHLIGHT = "{kind, select, luckiest {Maior sorte} costliest {Pior escolha} other {Má escolha}}";

const messages: Language["messages"] = {
  // The public board, reminders and clocks
  "challenge.title": `${Who("challenger")} desafia ${who("invitee")} para uma Batalha Naval!`,
  "challenge.open": "Joga quem aceitar primeiro.",
  "challenge.question": "{mention}, você aceita?",
  "button.accept": "Aceitar",
  "button.decline": "Recusar",
  "board.title": `${Who("first")} vs ${who("second")}`,
  "board.ready": `${Who("player")} já posicionou`,
  "board.placing": `${Who("player")} está posicionando`,
  "board.turn": `**${ifYou("player", "Sua vez", `Vez ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Seu mar", `Mar ${ofWhom("owner")}`)}** · ${plural("afloat", "resta # navio", "restam # navios")}`,
  "board.as-of": "Última atualização: {time}. Toque em Minha frota para ver como está.",
  "board.link": "{to, select, thread {Tópico} other {Tabuleiro}}",
  "button.my-fleet": "Minha frota",
  "reminder.fire": `{mention}, é sua vez contra ${who("opponent")}.`,
  "reminder.place": `{mention}, posicione sua frota para enfrentar ${who("opponent")}.`,
  "reminder.deadline": "Prazo: {time}. Depois, seu rival pode pedir a vitória.",
  "button.take-turn": "Jogar agora",
  "clock.accept": "Prazo para aceitar: {time}",
  "clock.get-ready": "Prazo: {time}",
  "clock.deadline": `${ifYou("player", "Seu prazo", `Prazo ${ofWhom("player")}`)}: {time}`,
  "clock.claimable": `${Who("claimant")} já pode pedir a vitória. Encerramento: {time}`,
  "clock.turn": "Prazo: {time}",
  "clock.claim-by": "Você pode pedir a vitória até {time}",
  "clock.overdue": "Tempo esgotado: pode perder por W.O.",
  "button.claim": "Pedir vitória",

  // Shared pictures
  "card.record": "Ficha de serviço",
  "card.captain": "Comandante",
  "card.number": "{value, number}",
  "card.games": plural("count", "partida", "partidas"),
  "card.rating": "rating",
  "card.win-rate": "de vitórias",
  "card.won-of": "venceu {won, number} de {played, number}",
  "card.missiles": plural("count", "míssil", "mísseis"),
  "card.par": "do Almirante",
  "card.streak": "sequência",
  "card.trail-alt": "Cada míssil, na ordem dos tiros: {results}",
  "card.result": "{result, select, miss {água} hit {fogo} other {afundou}}",

  // Commands and their options
  "command.battleship": "Jogue Batalha Naval",
  "command.challenge": "Desafie um amigo, ou quem topar, para um duelo",
  "command.daily": "Caçada do dia: uma frota para o servidor todo, uma tentativa",
  "command.end": "Moderação: anule um duelo ou uma partida em grupo neste canal",
  "command.fire": "Atire digitando",
  "command.forget": "Apague tudo o que o bot guardou sobre você",
  "command.help": "Como jogar, regras e legenda",
  "command.hunt": "Afunde uma frota oculta antes que os mísseis acabem",
  "command.leaderboard": "Veja o ranking do servidor e a caçada do dia",
  "command.place": "Posicione sua frota digitando",
  "command.resign": "Desista da sua partida neste canal",
  "command.settings": "Veja ou mude suas configurações",
  "command.show": "Traga seu painel de volta para o fim do canal",
  "command.solo": "Jogue contra o computador. Sem opções, como da última vez",
  "command.stats": "Veja a ficha de um jogador",
  "option.challenge.opponent": "Se omitir, joga quem aceitar primeiro",
  "option.end.player": "Qualquer jogador da partida",
  "option.extra-shot": "Quem acerta atira de novo",
  "option.fire.cell": "Uma letra e um número, como G7. Para uma salva: A1 B2 C3",
  "option.place.ships":
    "Do maior ao menor: h (horizontal) ou v (vertical) e a primeira casa. Ex.: ha1 ha3 vg2",
  "option.settings.reminders": "Receber menção quando um duelo espera por você",
  "option.stats.player": "Omita para ver a sua ficha",
  "option.rules": "O tabuleiro e a frota (padrão: {usual})",
  "option.pace": "Quanto pode durar um turno (padrão: {usual})",
  "option.level": "O nível do computador (padrão: {usual})",
  "option.difficulty": "Quantos mísseis você tem (padrão: {usual})",
  "option.theme": "Tabuleiros em emoji, imagem, texto ou palavras, para leitores de tela",
  "option.language": "O idioma das suas telas",
  "option.salvo": "Por turno, um tiro para cada navio que lhe resta (regras quick e classic)",
  "choice.follow-discord": "O mesmo do Discord",
  "choice.rules": `{rules}: {size}×{size}, ${counted("ships", "navio")}{rules, select, armada {, um acerto afunda} seabattle {, sem encostar} other {}}`,
  "choice.pace": `{pace}: até {unit, select, second {${counted("count", "segundo")}} minute {${counted("count", "minuto")}} other {${counted("count", "hora")}}} por turno`,
  "choice.difficulty": `{difficulty}: ${missiles("count")}`,

  // Common to many screens
  "commander.name": Who("commander"),
  "fleet.kind": `{count, plural, =1 {${Ship}} other {# ${Ships}}} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "Um acerto afunda o navio e vale um ponto.",
  "rules.no-touching": "Navios não se tocam, nem na diagonal.",
  "rules.marks-water": "A água ao redor dos afundados é marcada.",
  "terms.extra-shot": "acerto dá outro tiro",
  "terms.salvo": "salva",
  "terms.salvo-explained": "Por turno, um tiro para cada navio que lhe resta.",
  "terms.blitz-explained": `Você tem ${counted("seconds", "segundo")} por turno.`,
  "terms.pace": "{pace, select, live {ao vivo} blitz {ritmo blitz} other {ritmo lento}}",
  "terms.level": "nível {level, select, easy {fácil} normal {normal} hard {difícil} other {almirante}}",
  "record.marksmanship": `${counted("shots", "tiro")} · {accuracy, number, percent} de precisão`,
  "record.totals": `${counted("played", "partida")} · {won, number}\u00a0V · {lost, number}\u00a0D`,
  "button.back": "Voltar",
  "button.cancel": "Cancelar",
  "button.next": "Próxima",
  "button.previous": "Anterior",
  "button.refresh": "Atualizar",
  "button.resign": "Desistir",
  "button.share": "Postar",
  "button.play-computer": "Jogar solo",

  // The daily hunt and its recap
  "daily.unranked":
    "Esta caçada fica fora do ranking{why, select, replayed {, pois foi uma segunda tentativa contra a mesma frota} late {, pois terminou depois do fim do dia} other { por decisão da moderação}}.",
  "recap.title": "Caçada de ontem",
  "recap.turnout": `{day, date, day} · ${players("count")}`,
  "recap.crown": `**{name}** leva a coroa, com ${boldMissiles("count")}!`,
  "recap.crown-shared": `Coroa dividida, com ${boldMissiles("count")}!`,
  "recap.unsunk": "A frota escapou: ninguém a afundou.",
  "recap.streak": `Sequência do servidor: **${counted("days", "dia")}**`,
  "recap.invitation": "Há uma nova frota escondida. Você tem uma tentativa.",
  "button.play": "Jogar",

  // Endings
  "ending.wins": `${Who("winner")} venceu!`,
  "ending.victory": `VITÓRIA! ${Who("winner")} venceu!`,
  "ending.defeat": `Derrota. ${Who("winner")} venceu`,
  "ending.all-sunk": `Toda a ${ifYou("loser", "sua frota", `frota ${ofWhom("loser")}`)} afundou.`,
  "ending.resigned": `${Who("loser")} desistiu.`,
  "ending.out-of-time": `${Who("loser")} estourou o tempo.`,
  "ending.declined": `${Who("invitee")} recusou o desafio ${ofWhom("challenger")}`,
  "ending.cancelled": `${Who("challenger")} cancelou o desafio`,
  "ending.withdrawn": `O desafio ${ofWhom("challenger")} foi retirado`,
  "ending.expired": `O desafio ${ofWhom("challenger")} expirou`,
  "ending.moderated": "A moderação encerrou este duelo",
  "ending.moderated-by": "{name}, da moderação, encerrou este duelo",
  "ending.thread-locked": "O tópico foi trancado, e o duelo não pode continuar",
  "ending.channel-gone": "O canal deste duelo não existe mais",
  "ending.nobody-ready": "Ninguém confirmou a frota, e o duelo foi encerrado",
  "ending.uncounted": "Esta partida não conta.",
  "ending.waters": `**${ifYou("owner", "Seu mar", `Mar ${ofWhom("owner")}`)}**`,
  "ending.rating": "Rating **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Rating **{rating}** ({sign}{change}, provisório)",
  "button.rematch": "Revanche",
  "button.review": "Análise",
  "picture.victory": "Vitória!",
  "picture.defeat": "Derrota",
  "picture.no-result": "Sem resultado",
  "picture.player": "Jogador {number}",
  "figure.shots": plural("count", "tiro", "tiros"),
  "figure.accuracy": "precisão",
  "figure.percent": "{share, number, percent}",
  "figure.sunk": "afundados",

  // A turn
  "news.begin": "Postos de combate!",
  "news.fires-first": `${Who("shooter")} começa.`,
  "news.miss": `${SPLASH} ${ifYou("shooter", "Errou", `${Who("shooter")} errou`)} em {cells}`,
  "news.hit": `{count, plural, one {FOGO!} other {FOGO ×#!}} ${ifYou("shooter", "Acertou", `${Who("shooter")} acertou`)} {cells}`,
  "news.hit-count": `${Who("shooter")} acertou ${counted("count", "TIRO", "TIROS")}!`,
  "news.sunk": `${Who("shooter")} afundou ${ifYou("owner", `seu ${SHIP}`, `o ${SHIP} ${ofWhom("owner")}`)} em {cell}!`,
  "news.sunk-several": `${Who("shooter")} afundou {count, number} navios ${ifYou("owner", "seus", ofWhom("owner"))}: {ships}!`,
  "news.wreck": `{count, plural, =1 {${SHIP}} other {#\u00a0${SHIPS}}}`,
  "news.sunk-count": `${Who("shooter")} afundou ${counted("count", "NAVIO", "NAVIOS")}!`,
  "news.last-of-kind": `Era o último ${ship("ship")}!`,
  "news.points": `+${counted("count", "ponto")}`,
  "news.also-hit": "{count, plural, one {Acerto} other {Acertos}} em {cells}",
  "news.also-many-hits": `Mais ${counted("count", "acerto")}`,
  "news.also-missed": "{count, plural, other {Água}} em {cells}",
  "news.score": `Placar: ${Who("first")} **{firstScore} – {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,
  "waters.own": "**Seu mar**",
  "waters.enemy": "**Mar inimigo**",
  "waters.afloat": plural("afloat", "resta # navio", "restam # navios"),
  "firing.score": "Placar **{own} – {enemy}**",
  "firing.afloat": "{count, plural, =1 {Último navio: tamanho {lengths}} other {Restam: {lengths}}}",
  "firing.ran-out": "Mais {left, plural, one {um atraso} other {# atrasos}} e você perde.",
  "firing.your-turn": `**Sua vez, ${who("player")}**`,
  "firing.waiting": `Vez ${ofWhom("opponent")}`,
  "firing.pick-column": "Escolha a coluna.",
  "firing.pick-row": "Escolha a linha em {column}.",
  "firing.aim-ahead": "Você já pode mirar.",
  "firing.lined-up": "{count, plural, one {{cells}} other {# casas}} na mira.",
  "firing.salvo-progress": "Salva: {chosen, number} de {allowed, number} na mira",
  "button.more": "Mais",
  "button.fire": "Atirar",
  "button.cancel-shot": "Anular tiro",
  "theme.name": `Tema: ${THEME}`,
  "theme.description":
    "{theme, select, emoji {Tabuleiros de emoji, que atualizam na hora} picture {Navios desenhados, em uma imagem} text {Texto simples, para celulares estreitos} other {Sem tabuleiro, para leitores de tela}}",

  // Help
  "help.title": "BATALHA NAVAL",
  "help.pitch": "Esconda sua frota, toque em coluna e linha para atirar e afunde o inimigo.",
  "help.commands": "**Depois de `/battleship`**",
  "help.challenge": "`challenge`: duele com alguém. `salvo` e `blitz` aceleram o jogo",
  "help.solo": "`solo`: o Almirante estuda você",
  "help.hunt": "`hunt` ou `daily`: ache a frota oculta",
  "help.party": "`party`: de três a seis no mesmo mar",
  "help.tournament": "`tournament`: torneio do servidor",
  "help.games": "`games` lista seus jogos; `show` retoma",
  "help.settings": "`settings`: tema, idioma, lembretes",
  "help.privacy": "O bot guarda seu ID, nome, partidas e resultados; `forget` apaga tudo.",
  "button.hunt": "Caçada",
  "button.help-page": "{page, select, rules {Regras} modes {Modos} other {Legenda}}",
  "help.rules": "Regras",
  "help.default-rules": "`{rules}` {size}×{size}, o padrão",
  "help.typing":
    "Prefere digitar? `place ha1 ha3 vg2` põe navios na horizontal (h) ou vertical (v); `fire G7` atira.",
  "help.modes": "Modos de jogo",
  "help.aiming-ahead": "**Mira antecipada.** Escolha uma casa enquanto espera, e o tiro sai na sua vez.",
  "help.extra-shot": "Com `extra-shot`, acerto dá outro tiro.",
  "help.salvo": "Com `salvo`, cada turno tem um tiro por navio que lhe resta. O primeiro tem a metade.",
  "help.blitz": `No ritmo \`blitz\`, você tem ${counted("seconds", "segundo")} por tiro, ou ele sai ao acaso. Quem atrasa ${counted("most", "vez", "vezes seguidas")} perde.`,
  "help.clocks": `Se esperar ${counted("minutes", "minuto")} no ritmo \`live\`, ou ${counted("hours", "hora")} no \`slow\`, você pode pedir a vitória.`,
  "help.missiles": `A caçada (\`hunt\`) dá de {fewest, number} a ${missiles("most")}. A do dia (\`daily\`) é igual para todo o servidor.`,
  "help.legend": "Legenda",
  "help.touching": "Navios e destroços vizinhos têm desenhos diferentes, para não confundir.",
  "legend.water": "mar",
  "legend.miss": "água",
  "legend.hit": "fogo",
  "legend.sunk": "afundado",
  "legend.clear": "vazio",
  "legend.aim": "sua coluna",
  "legend.chosen": "na mira",
  "legend.latest": "último tiro",
  "legend.ship": Ship,

  // Hunts
  "hunt.title": "Caçada {difficulty, select, easy {fácil} normal {normal} hard {difícil} other {extrema}}",
  "hunt.daily-title": "Caçada de {day, date, day}",
  "hunt.begin": "Ache {count, plural, one {o navio} other {os # navios}}, {name}",
  "hunt.miss": `${SPLASH} Errou em {cell}`,
  "hunt.hit": "FOGO! Acertou {cell}",
  "hunt.sunk": `Você afundou um ${SHIP} em {cell}!`,
  "hunt.missiles-left": `**${plural("count", "Resta # míssil", "Restam # mísseis")}**`,
  "hunt.victory": "VITÓRIA! Afundou tudo",
  "hunt.gave-up": "Você desistiu da caçada",
  "hunt.out-of-missiles": "Os mísseis acabaram",
  "hunt.won-with": `Venceu com **{used, number}** de ${missiles("missiles")}`,
  "hunt.sank": `Afundou **{sunk, number}** de ${counted("ships", "navio")}, com ${counted("hits", "acerto")}`,
  "hunt.beat-par": "Melhor que os **{par, number}** do Almirante!",
  "hunt.par": `O Almirante precisa de ${boldMissiles("par")}`,
  "hunt.streak": `Sequência: **${counted("days", "dia")}**`,
  "hunt.withheld": "A frota fica oculta até o fim do dia. Depois, toque em Atualizar para vê-la.",
  "hunt.next-daily": "Próxima caçada do dia: {time}",
  "hunt.shared-title": "Caçada de {name}",
  "hunt.trail": "Cada míssil, na ordem dos tiros",
  "button.play-daily": "Jogar a caçada do dia",

  // The leaderboard
  "leaderboard.title": "Ranking",
  "leaderboard.tab-duels": "Duelos",
  "leaderboard.tab-daily": "Caçada do dia",
  "leaderboard.tab-yesterday": "Ontem",
  "leaderboard.you": "**{name}** (você)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "acerto")}, sem vitória`,
  "leaderboard.daily-absent": "Você não terminou a caçada do dia. Jogue com `/battleship daily`.",
  "leaderboard.yesterday-absent": "Você não terminou a caçada de ontem.",
  "leaderboard.yesterday-empty": "Ninguém terminou a caçada de ontem.",
  "leaderboard.daily-key": "Lidera quem usou menos mísseis. Próxima caçada: {time}.",
  "leaderboard.yesterday-key": "Caçada de {day, date, day}. Lidera quem usou menos mísseis.",
  "leaderboard.absent": "Você ainda não tem rating aqui. Termine um `/battleship challenge` para ter um.",
  "leaderboard.unrated": "Os duelos só valem rating em servidores que adicionaram o bot.",
  "leaderboard.key": "Rating · vitórias–derrotas",
  "leaderboard.provisional": "**Provisórios**",
  "leaderboard.provisional-key": `Para ter posição, enfrente ${counted("count", "rival", "rivais diferentes")}.`,
  "tier.provisional": `Rating provisório até enfrentar ${counted("count", "rival", "rivais diferentes")} neste servidor.`,
  "tier.idle": `Fora do ranking após ${counted("days", "dia")} sem duelo valendo rating. O próximo traz este rating de volta.`,
  "tier.unranked": "A moderação tirou esta pessoa dos rankings do servidor.",

  // Moderation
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

  // Notices and trouble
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
  "trouble.undelivered":
    "O Discord não aceitou a resposta do bot. Se você fez uma jogada, ela está salva, e `/battleship show` traz sua partida de volta.",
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
    "Não deu certo, pois um registro necessário está danificado. Ele foi mantido, e quem hospeda o bot recebeu um aviso.",
  "trouble.newer":
    "Não deu certo, pois um registro necessário vem de uma versão mais nova do bot. Ele foi mantido, e quem hospeda o bot recebeu um aviso.",
  "trouble.bug":
    "Algo deu errado, e quem hospeda o bot recebeu um aviso. `/battleship show` traz sua partida de volta.",

  // Parties
  "command.party": "De três a seis jogadores no mesmo mar, todos atirando ao mesmo tempo",
  "party.computer": "Computador {number}",
  "party.former": "Ex-jogador",
  "party.seat": "Jogador {number}, {name}",
  "party.lobby-title": "Batalha em grupo!",
  "party.pitch":
    "Um só mar, e todos atiram juntos. Cada acerto vale um ponto, e a última frota de pé ganha mais {bonus, number}. Os navios já vêm posicionados.",
  "party.host": "{name} (líder)",
  "party.needs": "**{count, plural, one {Falta # jogador} other {Faltam # jogadores}}.**",
  "party.can-start":
    "**Já dá para começar**, e {count, plural, one {cabe} other {cabem}} mais {count, number}.",
  "party.full": "**Grupo completo. Já dá para começar.**",
  "party.lobby-deadline": "Prazo para começar: {time}",
  "party.hosting":
    "**Você é líder do grupo.** Toque em Iniciar quando a turma entrar, ou adicione computadores.",
  "party.joined": "**Você entrou!** Seus navios aparecem aqui quando {name} iniciar a partida.",
  "party.button-join": "Entrar",
  "party.button-leave": "Sair",
  "party.button-computer": "+ Computador",
  "party.button-start": "Iniciar",
  "party.button-stay": "Ficar",
  "party.begin": "Postos de combate!",
  "party.dealt": "Cada frota: {fleet}.",
  "party.round": "Rodada {round, number}",
  "party.round-sunk": "Rodada {round, number}: {count, plural, one {um navio} other {# navios}} a pique!",
  "party.round-hit": "Rodada {round, number}: {count, plural, one {um acerto} other {# acertos}}!",
  "party.round-miss": "Rodada {round, number}: só água",
  "party.hit": "{names} {count, plural, one {acerta} other {acertam}} {owner} em {cells}",
  "party.sunk": `{names} {count, plural, one {afunda} other {afundam}} o ${SHIP} de {owner} em {cells}!`,
  "party.wiped-out": "{name} ficou sem navios.",
  "party.misses": "{count, plural, other {Água}}: {cells}",
  "party.points": POINTS,
  "party.afloat": "{cells, plural, =0 {a pique} one {resta\u00a0#} other {restam\u00a0#}}",
  "party.resigned": "desistiu",
  "party.standings": "Pontos e casas intactas",
  "party.key": "A marca de um jogador indica um acerto em um navio dele.",
  "party.choosing": "**Rodada {round, number}:** todos miram.",
  "party.no-panel": "Não vê seus navios? Toque em Minha frota.",
  "party.reminder": "Se o seu painel parou, toque em **Minha frota**.",
  "party.words-ship": "Jogador {number}, {ship}",
  "party.words-hits": "Jogador {number} atingido: {cells}.",
  "party.how": "Os navios à vista são os seus. Ache os outros!",
  "party.you-missed": "Água em {cell}",
  "party.you-hit": "Você acertou {cell}! +1",
  "party.you-sank": `Afundou um ${SHIP} em {cell}! +1`,
  "party.you-were-hit": "Levou tiro em {cells}",
  "party.you-lost": "Você perdeu {count, plural, one {um navio} other {# navios}}!",
  "party.other-hits": "Atingidos: {hits}",
  "party.you-are-sunk": "Sua frota afundou. Siga atirando!",
  "party.late": "Você atrasou: o tiro saiu ao acaso.",
  "party.away": "Tiros ao acaso até você atirar.",
  "party.your-turn": "**Sua vez**",
  "party.aimed": "{cell} na mira.",
  "party.waiting": "Outros mirando",
  "party.place": `{rank, number}º lugar de {players, number} · ${POINTS}`,
  "party.watching": "Você desistiu. Os outros continuam.",
  "party.wins": "{names} {count, plural, one {venceu} other {dividem a vitória}}!",
  "party.podium-title": "{count, plural, one {Vitória!} other {Vitória dividida!}}",
  "party.rounds": `Após ${counted("count", "rodada")}`,
  "party.survivor": "{name} tem a última frota de pé: +{bonus, number} pontos.",
  "party.no-survivor": "Não sobrou nenhuma frota.",
  "party.tiebreak": "Empate em pontos: vence quem tem mais casas intactas.",
  "party.given-up": "A partida acabou antes, por desistências.",
  "party.you-won": "**Você venceu!**",
  "party.you-placed": "**Você ficou em {rank, number}º lugar de {players, number}.**",
  "party.closed":
    "{reason, select, expired {Ninguém iniciou a partida, e ela expirou} moderated {A moderação encerrou esta partida} locked {O tópico foi trancado, e a partida não pode continuar} gone {O canal desta partida não existe mais} other {Todos saíram do grupo}}",
  "party.moderated-by": "{name}, da moderação, encerrou esta partida",
  "party.open-another": "Abra outra partida com `/battleship party`.",
  "party.leave-title": "Sair desta partida?",
  "party.resign": "Sua frota fica onde está, você não atira mais e termina atrás de quem continuar.",
  "party.refusal.cell-spent": "Já atiraram em {cell}. Escolha outra casa.",
  "party.refusal.not-accepted": "A partida ainda não começou.",
  "party.refusal.nothing-to-place": "Em grupo, as frotas são sorteadas: não há o que posicionar.",
  "party.refusal.already-dueling":
    "Você já está nesta partida em grupo aqui. Termine ou desista antes, ou use outro canal ou tópico.",
  "party.refusal.duel-over":
    "Sua partida em grupo acabou, e esse tiro não saiu. O próximo vai para a sua partida privada aqui.",
  "party.refusal.stale": "Essa rodada já tinha terminado.",
  "party.refusal.resigned": "Você desistiu, então não atira mais.",
  "refusal.party-started": "Essa partida já começou. Abra outra com `/battleship party`.",
  "refusal.party-closed": "Essa partida acabou. Abra outra com `/battleship party`.",
  "refusal.not-in-party": "Você não está neste grupo.",
  "notice.party-hidden":
    "Este servidor mostra as mensagens do app só para você, então ninguém pode ver esta partida nem entrar nela. Você ainda pode jogar contra computadores.",
  "notice.party-ended": "A partida em grupo foi encerrada e não conta para ninguém.",
  "notice.party-left": "Você saiu do grupo.",

  // Placing a fleet
  "placing.title": `Posicione sua frota, ${who("player")}`,
  "placing.ready": "Sua frota está pronta",
  "placing.awaiting-anyone": "Esperando alguém aceitar.",
  "placing.awaiting-accept": `Esperando ${who("opponent")} aceitar.`,
  "placing.opponent-ready": `**${Who("opponent")} já posicionou.**`,
  "placing.awaiting-ready": `**Esperando ${who("opponent")}** posicionar.`,
  "placing.opponent-placing": `${Who("opponent")} se prepara.`,
  "button.shuffle": "Sortear",
  "button.edit": "Editar",
  "button.last-fleet": "Última frota",
  "button.ready": "Pronto",
  "editor.title": `Mova o ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, em {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Coluna {column}",
  "editor.row": "Linha {row}",
  "button.turn-ship": "Girar",

  // Posts and threads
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
  "thread.call": "{mentions}, o duelo de Batalha Naval é neste tópico.",
  "button.open-thread": "Abrir tópico",
  "notice.thread-forbidden":
    "Este duelo fica no canal, pois o bot não pode criar um tópico aqui e postar nele. A moderação pode dar ao bot as permissões Ver canal, Criar tópicos públicos e Enviar mensagens em tópicos.",
  "notice.thread-refused": "Este duelo fica no canal, pois o Discord não criou um tópico para ele.",
  "notice.private-thread":
    "O bot não faz parte deste tópico privado, então o tabuleiro pode ficar desatualizado e os lembretes só chegam logo após uma jogada. Mencione o bot aqui para adicioná-lo. Continue jogando: a partida está salva.",
  "notice.board-hidden":
    "O Discord mostrou o tabuleiro só para você, o que pode acontecer com o modo lento ou o AutoMod. O bot vai reenviá-lo no seu próximo toque. Enquanto isso, seu rival pode usar `/battleship show`.",
  "refusal.clock-restarted":
    "O bot não conseguiu avisar seu rival de que você está esperando. Está avisando agora, e o prazo recomeça.",
  "ending.unreached": "O duelo foi encerrado, pois o lembrete não pôde ser entregue",

  // Questions and settings
  "prompt.against": `Contra ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tiro disparado", "tiros disparados"),
  "prompt.missiles-left": counted("count", "míssil restante", "mísseis restantes"),
  "prompt.too-early": "Ainda é cedo para contar como derrota.",
  "prompt.loss": "Conta como derrota.",
  "prompt.daily-loss": "Conta como derrota e como sua única tentativa.",
  "prompt.loss-once-fired": `Conta como derrota assim que ${who("opponent")} atirar.`,
  "prompt.cancel-title": "Cancelar seu desafio?",
  "prompt.cancel": "Ninguém aceitou ainda.",
  "button.keep-challenge": "Manter",
  "prompt.resign-title": "Desistir desta partida?",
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
    "Lembretes: **ativados**\n-# Quando um duelo espera por você, chega uma menção por jogada.",
  "settings.reminders-off":
    "Lembretes: **desativados**\n-# Quando um duelo espera por você, não chega menção, mas o relógio corre.",
  "settings.language": "Idioma: **{language}**",
  "settings.language-followed": "Idioma: **{language}**\n-# É o mesmo do seu Discord.",
  "settings.how": "Mude com as opções `theme`, `reminders` e `language` de `/battleship settings`.",

  // Refusals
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
  "refusal.nothing-to-place": "Na caçada você não tem frota para posicionar. É só atirar!",
  "refusal.too-early-to-claim": "Você só pode pedir a vitória quando o tempo do seu rival acabar.",
  "refusal.not-finished": "Essa partida ainda não terminou.",
  "refusal.nothing-to-review": "Você não atirou nessa partida, então não há o que analisar.",
  "refusal.nothing-to-share": "Não há resultado para postar.",
  "refusal.own-challenge": "Este desafio é seu. Espere uma resposta ou toque em Cancelar.",
  "refusal.not-invited":
    "Só quem recebeu o desafio pode responder. Comece seu duelo com `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Seu adversário já desafiou você em {channel}. Aceite o desafio lá.",
  "refusal.not-challenger": "Só quem fez o desafio pode cancelá-lo.",
  "refusal.challenge-taken": "Esse desafio já foi aceito.",
  "refusal.challenge-closed": "Esse desafio não está mais aberto.",
  "refusal.already-dueling":
    "Você já tem este duelo aqui. Termine ou desista antes, ou use outro canal ou tópico.",
  "refusal.opponent-forgotten": "Seu rival apagou os próprios dados, então não há quem desafiar de novo.",
  "refusal.daily-played": "Você já usou sua única tentativa na caçada do dia.",
  "refusal.no-duel-to-end": "Essa pessoa não tem duelo, partida em grupo nem desafio aberto neste canal.",
  "refusal.duel-over":
    "Seu duelo acabou, e esse tiro não saiu. O próximo vai para a sua partida privada aqui.",
  "refusal.own-duel":
    "Você não pode encerrar uma partida em que está jogando. Use `/battleship resign` ou peça a outra pessoa da moderação.",
  "refusal.not-host": "Só quem lidera o grupo pode fazer isso.",
  "refusal.party-full": `Este grupo está completo, com ${players("max")}. Abra outro com \`/battleship party\`.`,
  "refusal.party-too-small": `Um grupo precisa de pelo menos ${players("min")}. Espere a turma ou toque em + Computador.`,
  "refusal.no-last-fleet": "Você não tem uma frota anterior nestas regras.",
  "refusal.own-ship": "Há um navio seu em {cell}. Escolha outra casa.",
  "refusal.cell-repeated": "Sua salva repete {cell}.",
  "refusal.salvo-size": `Este turno pede ${counted("allowed", "casa")}, e não {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Você já atirou em {cell}, e deu água.} hit {Você já atirou em {cell}, e acertou.} sunk {{cell} é parte de um navio que você já afundou.} other {{cell} encosta em um navio afundado, então está vazia.}} Escolha outra casa.",
  "refusal.too-fast": "Foram muitas postagens seguidas. Tente de novo a partir de {time}.",
  "clash.overlap": `O ${numbered("ship")} cruza o ${numbered("second")} em {cell}.`,
  "clash.touch": `O ${numbered("ship")} encosta no ${numbered("second")} em {cell}. Navios não podem se tocar, nem na diagonal.`,

  // Review
  "review.title": "Análise da partida",
  "review.shots": `**${ifYou("player", "{count, plural, one {Seu único tiro} other {Seus # tiros}}", `${counted("count", "tiro")} ${ofWhom("player")}`)}**`,
  "review.skill": "**Perícia: {skill, number}**/100",
  "review.skill-scale":
    "Perícia 0 é atirar ao acaso. 100 é escolher como o Almirante, o nível mais forte do computador.",
  "review.luck":
    "**Sorte: {sign}{luck, number, ::.0} acertos**, {fortune, select, lucky {boa} unlucky {ruim} other {na média}}",
  "review.promised": "Acertos esperados: {expected, number, ::.0}. Reais: {hits, number}.",
  "review.hiding": `**${ifYou("player", "Sua frota", `Frota ${ofWhom("player")}`)}: {grade, select, well {bem escondida} poorly {fácil de achar} other {meio escondida}}**`,
  "review.hiding-shots": `O Almirante a afunda em cerca de ${counted("shots", "tiro")}; uma sorteada, em {usual, number}. O ${ship("ship")} é o que mais dura.`,
  "review.highlight": `${HIGHLIGHT}: {cell}`,
  "review.no-costly": "Nenhuma má escolha.",
  "review.moment": `${HIGHLIGHT}: tiro {number}`,
  "review.shot": "Tiro {number} de {count}",
  "review.fired": `${Who("player")} atirou em **{cell}** e {result, select, miss {errou} hit {acertou} other {afundou um navio}}.`,
  "review.chance": "A chance era de {chance, number, percent}.",
  "review.was-best": "Era uma das melhores casas.",
  "review.best": "**{cell}** tinha {chance, number, percent}.",
  "review.sound": "Ainda assim foi uma boa escolha, pois poupa tiros depois.",
  "review.no-figure": "O tabuleiro estava cheio demais para calcular bem as chances.",
  "review.shot-in-salvo": "Tiro {number} de {count} · salva {cells}",
  "review.known": `O que os ${ifYou("player", "seus tiros", `tiros ${ofWhom("player")}`)} tinham revelado`,
  "reason.no-fit": "Nenhum navio restante cabia em {cell}. Conte antes as casas livres ao redor.",
  "reason.would-touch": "Um navio em {cell} encostaria em outro, o que estas regras proíbem.",
  "reason.line": "{best} seguia uma linha de acertos. Siga a linha até o navio afundar.",
  "reason.near-hit": "{best} ficava mais perto de um acerto. Afunde o navio atingido antes de buscar outro.",
  "reason.damaged-room": "O navio atingido tinha mais espaço em {best}. Tente antes o lado mais livre.",
  "reason.room": `O ${ship("ship")} cabia de ${counted("ways", "jeito")} em {best} e de {ownWays, number} em {cell}. Busque onde há mais espaço.`,
  "reason.other-ships": "Um navio em {best} deixava mais espaço para os outros. Pense onde todos cabem.",
  "review.key-best": "melhor",
  "review.key-fired": "tiro",
  "review.key-heat": "de menor a maior chance",
  "review.key-picture": "Estrela: a melhor · maior: mais chance",
  "review.go-summary": "Resumo",
  "review.go-shot": "Tiro {number}: {cell}",
  "button.other-side": "Outro lado",
  "recall.fleet": "O Almirante conhecia esta frota de outra partida.",
  "recall.habits": "O Almirante aprendeu onde você gosta de se esconder.",
  "recall.search": "O Almirante escondeu um navio onde você procura por último.",
  "skill.trend": `Perícia **{mean, number}** em ${counted("count", "partida")}{trend, select, rising {, em alta} falling {, em queda} steady {, estável} other {}}`,
  "skill.games": "Por partida, desde a mais antiga: {skills}",

  // The list of games, and a server's settings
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

  // Statistics
  "stats.title": "Ficha de {name}",
  "stats.standing": "Rating **{rating}** · **{rank}º** lugar aqui",
  "stats.rating": "Rating **{rating}**",
  "stats.rivalry": "Confronto: {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duelos} party {Em grupo} solo {Solo} hunt {Caçadas} other {Do dia}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de vitórias · {accuracy, number, percent} de precisão",
  "stats.streaks": "Sequência: {streak, number} · recorde: {best, number}",
  "stats.daily-streaks": `Sequência: ${counted("streak", "dia")} · recorde: {best, number}`,
  "stats.fewest": "Recordes de tiros: {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Fácil} normal {Normal} hard {Difícil} expert {Extrema} other {Almirante}}: {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `recorde: ${missiles("count")}`,
  "stats.best-daily": `Melhor caçada: ${missiles("count")}`,
  "stats.none": "{name} ainda não jogou",
  "stats.none-own":
    "Sua ficha começa na primeira partida. Enfrente o computador agora ou desafie alguém com `/battleship challenge`.",
  "stats.none-other": "Convide para a estreia com `/battleship challenge`.",
  "stats.shared-by": "Postada por {name}",

  // Tournaments
  "command.tournament": "Organização: abra neste canal uma arena de duelos blitz com tempo",
  "option.tournament.minutes": "A duração (padrão: {usual, number})",
  "tournament.title": "Torneio de Batalha Naval",
  "tournament.minutes": counted("minutes", "minuto"),
  "tournament.salvo": "salva",
  "tournament.pitch": "Jogue quantos duelos blitz puder até o sino tocar. Entre e saia quando quiser.",
  "tournament.scoring": `Cada vitória vale {win, number}, ou {onStreak, number} após ${counted("streak", "vitória", "seguidas")}.`,
  "tournament.joined":
    "{count, plural, =0 {Ninguém entrou ainda.} one {**# jogador**} other {**# jogadores**}}",
  "tournament.starts": "{name} dá a largada. Prazo: {time}",
  "tournament.starts-anyone": "Qualquer organizador pode iniciar. Prazo: {time}",
  "tournament.bell": "**Sino final:** {time}",
  "tournament.interrupted":
    "O bot ficou fora do ar, e os relógios pararam. Se você está jogando ou na fila, toque em **Meu jogo**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `{rank, number}º lugar: {name}, ${POINTS}`,
  "tournament.playing": "jogando",
  "tournament.waiting": "na fila",
  "tournament.left": "saiu",
  "tournament.on-streak": "em série",
  "tournament.more": `e mais ${players("count")}`,
  "tournament.rang": "O sino tocou. Esta é a tabela final.",
  "tournament.scoreless": "O sino tocou, e ninguém pontuou.",
  "tournament.called-off": "O torneio foi cancelado.",
  "tournament.called-off-by": "{name} cancelou o torneio.",
  "tournament.expired": "Ninguém iniciou o torneio, e ele expirou.",
  "tournament.unreachable": "O torneio foi cancelado, pois ninguém pode jogar aqui.",
  "tournament.entered-title": "Você entrou",
  "tournament.entered": "Seu primeiro jogo aparece aqui quando o torneio começar.",
  "tournament.waiting-title": "Procurando um rival…",
  "tournament.waiting-text": "Seu jogo aparece aqui assim que alguém ficar livre.",
  "tournament.if-stuck": "Se a tabela mostra você jogando e nenhum jogo apareceu, toque em Meu jogo.",
  "tournament.resting-title": "Você está em pausa",
  "tournament.resting": "Toque em Próximo jogo quando quiser continuar.",
  "tournament.left-title": "Você está fora do torneio",
  "tournament.left-text": "Dá para entrar até o sino tocar, e seus pontos ficam guardados.",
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
  "podium.points": POINTS,
  "button.tournament-join": "Entrar",
  "button.tournament-leave": "Sair",
  "button.tournament-start": "Iniciar",
  "button.my-game": "Meu jogo",
  "button.next-game": "Próximo jogo",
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
  "notice.tournament-gone": "Esse torneio não está mais guardado.",
  "notice.tournament-over": "Esse torneio acabou.",
  "notice.tournament-full": "Este torneio está lotado.",
  "notice.tournament-started": "O torneio já começou. Toque em Entrar para jogar.",
  "notice.tournament-too-few":
    "Um torneio precisa de pelo menos dois jogadores. Espere mais gente ou toque você também em Entrar.",
  "notice.tournament-not-entered": "Você não está neste torneio. Toque em Entrar para jogar.",
  "notice.tournament-not-organiser":
    "Só quem organiza o torneio pode iniciá-lo, com a permissão Gerenciar eventos ou Gerenciar servidor.",
  "notice.tournament-not-official":
    "Só quem organiza o torneio, ou quem tem a permissão Gerenciar mensagens ou Gerenciar servidor, pode cancelá-lo.",
  "notice.tournament-called-off": "O torneio foi cancelado.",
  "notice.tournament-kept": "O torneio continua.",

  // Typed cells and fleets
  "cell.not-a-cell": "Isso não é uma casa. Digite uma letra e um número, como `G7`.",
  "cell.two-numbers": "Com dois números não fica claro. Digite uma letra e um número, como `G7`.",
  "cell.ambiguous-letter":
    "Essa letra é {script, select, cyrillic {cirílica} greek {grega} other {de outro alfabeto}} e pode indicar duas colunas. Use as letras latinas de A a {lastColumn}.",
  "cell.foreign-letter":
    "Essa letra {script, select, cyrillic {é cirílica} greek {é grega} other {não está no tabuleiro}}. Use as letras latinas de A a {lastColumn}.",
  "cell.several-cells": "Atire em uma casa por vez, como `G7`.",
  "cell.no-such-column": "Essa coluna não existe: as colunas vão de A a {lastColumn}.",
  "cell.no-such-row": "Essa linha não existe: as linhas vão de 1 a {lastRow}.",
  "cell.outside-grid":
    "Isso fica fora do tabuleiro: as colunas vão de A a {lastColumn}, e as linhas, de 1 a {lastRow}.",
  "fleet.too-many-ships": `Você digitou ${counted("given", "navio")}, mais do que a frota tem.`,
  "fleet.too-few-ships": `Você digitou ${counted("given", "navio")}, e falta o ${numbered("ship")}.`,
  "fleet.trailing-junk": "“{text}”, depois do último navio, não é uma posição.",
  "fleet.unreadable": `“{text}” não é uma posição para o ${numbered("ship")}.`,
  "fleet.not-a-direction": `“{text}” não é uma direção para o ${numbered("ship")}.`,
  "fleet.wrong-number": `O ${numbered("ship")} ocupa ${counted("length", "casa")}, e não {given}.`,
  "fleet.no-direction": `Falta a direção do ${numbered("ship")}.`,
  "fleet.two-directions": `O ${numbered("ship")} recebeu duas direções.`,
  "fleet.runs-off-grid": `O ${numbered("ship")} sai do tabuleiro, que termina em {lastCell}.`,
  "fleet.diagonal": `O ${numbered("ship")} está na diagonal, o que não vale.`,
  "fleet.wrong-length": `O ${numbered("ship")} ocupa ${counted("length", "casa")}, o que não bate com as casas digitadas.`,
  "fleet.wrong-name": `Você pôs um ${ship("named")} no lugar do ${numbered("ship")}.`,
  "fleet.ambiguous": `A posição do ${numbered("ship")} é ambígua. Separe os navios com vírgulas e dê a cada um \`h\` ou \`v\` e a casa superior esquerda, como \`vg2\`.`,
  "fleet.example": "Digite `h` ou `v` e a casa superior esquerda, como `vg2`.",
  "fleet.needed": `Esta frota tem ${counted("count", "navio")}: {fleet}.`,
  "fleet.keep-order": "Siga essa ordem ou dê o nome de cada navio.",
  "fleet.unchanged": "Sua frota continua como estava.",

  // The words theme, and alt text
  "words.ship": `${Ship}: {length, plural, =1 {{from}} other {{from} a {to}}}{state, select, sunk {, afundado} picked {, selecionado} hit {, atingido em {cells}} other {}}.`,
  "words.untried": "Nenhum tiro até agora.",
  "words.tried": "Casas já tentadas:",
  "words.row": "Linha {row}: {columns}.",
  "words.hits": "{count, plural, one {Acerto} other {Acertos}} em aberto: {cells}.",
  "words.chosen": "{count, plural, one {Casa} other {Casas}} na mira: {cells}.",
  "words.likeliest": "A casa mais provável era {cell}.",
};

const vocabulary: Vocabulary = {
  Carrier: "porta-aviões, porta-avião",
  Battleship: "encouraçado, encouraçados, couraçado, couraçados, navio de guerra",
  Cruiser: "cruzador, cruzadores",
  Submarine: "submarino, submarinos",
  Destroyer: "destróier, destróieres, contratorpedeiro, contratorpedeiros, torpedeiro",
  right: "direita, à direita, para a direita, para direita, pra direita, leste, horizontalmente, deitado",
  down: "baixo, abaixo, para baixo, pra baixo, descendo, sul, verticalmente, em pé, de pé",
  left: "esquerda, à esquerda, para a esquerda, para esquerda, pra esquerda, oeste",
  up: "cima, acima, para cima, pra cima, subindo, norte",
  to: "a, até, ao, para",
  and: "e, depois, e depois",
  ignored: "o, os, um, meu, em, no, na, de, do, da, desde, a partir de, casa, casas, linha, coluna, tamanho",
};

export const portuguese: Language = {
  name: "Português (Brasil)",
  locales: ["pt-BR"],
  messages,
  vocabulary,
};
