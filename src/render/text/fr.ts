import type { Vocabulary } from "../../game/notation/vocabulary.ts";
import { byShip, ifYou, lower, numberOf, upper } from "./icu.ts";
import type { Language } from "./language.ts";

// Glossary. game: partie · grid: grille · board: plateau · cell: case · shot: tir · miss, hit, sunk: à l’eau, touché, coulé
// (a hit that is counted: touche) · salvo: salve · hunt: chasse · party: mêlée · streak: série · rating: cote ·
// leaderboard: classement · review: analyse · resign: abandonner · thread: fil · bell: gong.
// The reader is "tu". No adjective or participle agrees with a player.

const who = (role: string): string =>
  `{${role}, select, you {toi} computer {l’ordinateur} admiral {l’Amiral} former {un ancien joueur} anyone {qui veut} other {{${role}Name}}}`;

const Who = (role: string): string =>
  `{${role}, select, you {Toi} computer {L’ordinateur} admiral {L’Amiral} former {Un ancien joueur} anyone {Qui veut} other {{${role}Name}}}`;

/** "de" and a commander. The reader has a possessive instead: see `ifYou`. */
const ofWhom = (role: string): string =>
  `{${role}, select, computer {de l’ordinateur} admiral {de l’Amiral} former {d’un ancien joueur} other {de {${role}Name}}}`;

/** A sentence's subject and verb: "Tu tires", but "L’Amiral tire". */
const does = (role: string, second: string, third: string): string =>
  ifYou(role, `Tu ${second}`, `${Who(role)} ${third}`);

const plural = (role: string, one: string, other = `${one}s`): string =>
  `{${role}, plural, one {${one}} other {${other}}}`;

/** "1 navire", "2 navires" */
const counted = (role: string, one: string, other = `${one}s`): string =>
  plural(role, `# ${one}`, `# ${other}`);

const boldMissiles = (role: string): string => plural(role, "**#** missile");
const POINTS = counted("points", "point");

// Every ship is masculine and starts with a consonant, so one article serves them all.
const SINGULARS = ["Porte-avions", "Cuirassé", "Croiseur", "Sous-marin", "Torpilleur"];
const PLURALS = ["Porte-avions", "Cuirassés", "Croiseurs", "Sous-marins", "Torpilleurs"];

const ship = (role: string): string => byShip(role, SINGULARS.map(lower));
const Ship = byShip("ship", SINGULARS);
const SHIP = byShip("ship", SINGULARS.map(upper));

/** "porte-avions", or where there are several, "torpilleur 2". */
const numbered = (role: string): string => `${ship(role)}${numberOf(role)}`;

const SPLASH = "{variant, plural, =0 {À l’eau !} =1 {Raté !} other {Plouf !}}";
const RULES = "{rules, select, quick {Rapide} classic {Classique} armada {Armada} other {Sans contact}}";
const THEME = "{theme, select, emoji {emoji} picture {image} text {texte} other {mots}}";
const HIGHLIGHT = "{kind, select, luckiest {Coup de chance} costliest {Pire choix} other {Mauvais choix}}";

const messages: Language["messages"] = {
  // The public board, reminders and clocks
  "challenge.title": `${Who("challenger")} défie ${who("invitee")} à la bataille navale !`,
  "challenge.open": "Le premier qui accepte joue.",
  "challenge.question": "{mention}, acceptes-tu ?",
  "button.accept": "Accepter",
  "button.decline": "Refuser",
  "board.title": `${Who("first")} contre ${who("second")}`,
  "board.ready": `${Who("player")} a placé sa flotte`,
  "board.placing": `${Who("player")} place sa flotte`,
  "board.turn": `**${ifYou("player", "À toi de jouer", `Au tour ${ofWhom("player")}`)}**`,
  "board.waters": `**${ifYou("owner", "Tes eaux", `Eaux ${ofWhom("owner")}`)}** · ${counted("afloat", "navire")} à flot`,
  "board.as-of": "Dernière mise à jour : {time}. Pour la suite, appuie sur Ma flotte.",
  "board.link": "{to, select, thread {Fil} other {Plateau}}",
  "button.my-fleet": "Ma flotte",
  "reminder.fire": `{mention}, à toi de jouer contre ${who("opponent")}.`,
  "reminder.place": `{mention}, place ta flotte pour affronter ${who("opponent")}.`,
  "reminder.deadline": "Délai : {time}. Ensuite, la victoire peut être réclamée.",
  "button.take-turn": "Jouer mon tour",
  "clock.accept": "Délai pour accepter : {time}",
  "clock.get-ready": "Délai : {time}",
  "clock.deadline": `${ifYou("player", "Ton délai", `Délai ${ofWhom("player")}`)} : {time}`,
  "clock.claimable": `${does("claimant", "peux", "peut")} réclamer la victoire. Clôture : {time}`,
  "clock.turn": "Délai : {time}",
  "clock.claim-by": "Réclame la victoire. Délai : {time}",
  "clock.overdue": "Temps écoulé : tu peux perdre par forfait.",
  "button.claim": "Réclamer",

  // Shared pictures
  "card.record": "Palmarès",
  "card.captain": "Capitaine",
  "card.number": "{value, number}",
  "card.games": plural("count", "partie"),
  "card.rating": "cote",
  "card.win-rate": "de victoires",
  "card.won-of": `${counted("won", "gagnée")} sur {played, number}`,
  "card.missiles": plural("count", "missile"),
  "card.par": "pour l’Amiral",
  "card.streak": "série en jours",
  "card.trail-alt": "Chaque missile, dans l’ordre des tirs : {results}",
  "card.result": "{result, select, miss {à l’eau} hit {touché} other {coulé}}",

  // Commands and their options
  "command.battleship": "Joue à la bataille navale",
  "command.challenge": "Défie un ami en duel, ou lance un défi ouvert",
  "command.daily": "Chasse du jour : une flotte pour tout le serveur, un essai",
  "command.end": "Modération : annule un duel ou une mêlée dans ce salon",
  "command.fire": "Tire en tapant une case",
  "command.forget": "Efface tout ce que le bot conserve sur toi",
  "command.help": "Comment jouer, les règles et la légende",
  "command.hunt": "Coule une flotte cachée avant d’épuiser tes missiles",
  "command.leaderboard": "Le classement du serveur et la chasse du jour",
  "command.place": "Place ta flotte au clavier",
  "command.resign": "Abandonne ta partie dans ce salon",
  "command.settings": "Consulte ou modifie tes réglages",
  "command.show": "Ramène ton panneau en bas du salon",
  "command.solo": "Affronte l’ordinateur. Sans options, comme la dernière fois",
  "command.stats": "Le palmarès d’un joueur",
  "command.moderate": "Modération : les duels classés d’un joueur, sa cote, son rang",
  "command.party": "Mêlée : trois à six joueurs sur une mer, tous tirent à la fois",
  "command.games": "Tes parties en cours partout, et celles à regarder ici",
  "command.setup": "Organisation : les réglages du bot sur ce serveur",
  "command.tournament": "Organisation : un tournoi de duels blitz dans ce salon",
  "option.challenge.opponent": "Si tu ne mets personne, le premier qui accepte joue",
  "option.end.player": "N’importe lequel de ses joueurs",
  "option.extra-shot": "Qui touche rejoue",
  "option.fire.cell": "Une lettre et un nombre, comme G7. Pour une salve : A1 B2 C3",
  "option.place.ships":
    "Du plus grand au plus petit : h ou v, puis la case en haut à gauche. Ex. : ha1 ha3 vg2",
  "option.settings.reminders": "Recevoir une mention quand un duel t’attend",
  "option.stats.player": "Par défaut, toi",
  "option.rules": "La grille et la flotte ({usual} par défaut)",
  "option.pace": "La durée d’un tour ({usual} par défaut)",
  "option.level": "Son niveau de jeu ({usual} par défaut)",
  "option.difficulty": "Ton nombre de missiles ({usual} par défaut)",
  "option.theme": "Grilles en emoji, en images, en texte, ou en mots pour lecteur d’écran",
  "option.language": "La langue de tes écrans",
  "option.salvo": "Un tir par navire à flot à chaque tour (règles quick et classic)",
  "option.moderate.player": "Le joueur à examiner",
  "option.setup.channel": "Le seul salon, avec ses fils, où lancer une partie publique",
  "option.setup.threads": "Déplacer chaque duel accepté dans son propre fil",
  "option.setup.recap": "Publier à minuit le classement de la chasse de la veille",
  "option.setup.timezone": "Le fuseau de la chasse du jour : une ville, comme Paris ou Toronto",
  "option.setup.language": "La langue des messages publics",
  "option.setup.theme": "Le thème en public, et pour qui n’en a pas choisi",
  "option.tournament.minutes": "Sa durée ({usual, number} par défaut)",
  "choice.follow-discord": "Comme Discord",
  "choice.rules": `{rules} : {size}×{size}, ${counted("ships", "navire")}{rules, select, armada {, coulés en un tir} seabattle {, sans contact} other {}}`,
  "choice.pace": `{pace} : {unit, select, second {${counted("count", "seconde")}} minute {${counted("count", "minute")}} other {${counted("count", "heure")}}} par tour au plus`,
  "choice.difficulty": `{difficulty} : ${counted("count", "missile")}`,

  // Words that many screens share
  "commander.name": Who("commander"),
  "fleet.kind": `{count, plural, =1 {${Ship}} other {# ${byShip("ship", PLURALS)}}} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "Un seul tir coule un navire et vaut un point.",
  "rules.no-touching": "Navires sans contact, même en diagonale.",
  "rules.marks-water": "L’eau autour d’une épave est marquée.",
  "terms.extra-shot": "qui touche rejoue",
  "terms.salvo": "salve",
  "terms.salvo-explained": "À chaque tour, un tir par navire à flot.",
  "terms.blitz-explained": `Tu as ${counted("seconds", "seconde")} par tour.`,
  "terms.pace": "{pace, select, live {en direct} blitz {blitz} other {rythme lent}}",
  "terms.level": "niveau {level, select, easy {facile} normal {normal} hard {difficile} other {amiral}}",
  "record.marksmanship": `${counted("shots", "tir")} · précision {accuracy, number, percent}`,
  "record.totals": `${counted("played", "partie")} · {won, number}\u00a0V · {lost, number}\u00a0D`,
  "button.back": "Retour",
  "button.cancel": "Annuler",
  "button.next": "Suivant",
  "button.previous": "Précédent",
  "button.refresh": "Actualiser",
  "button.resign": "Abandonner",
  "button.share": "Partager",
  "button.play-computer": "Jouer en solo",

  // The daily hunt and its recap
  "daily.unranked":
    "Cette chasse n’est pas classée{why, select, replayed { : c’était un second essai sur la même flotte.} late { : elle s’est terminée après la fin de sa journée.} other {, sur décision de la modération.}}",
  "recap.title": "La chasse d’hier",
  "recap.turnout": `{day, date, day} · ${counted("count", "joueur")}`,
  "recap.crown": `**{name}** prend la couronne, avec ${boldMissiles("count")} !`,
  "recap.crown-shared": `La couronne est partagée, à ${boldMissiles("count")} !`,
  "recap.unsunk": "La flotte s’est échappée : personne ne l’a coulée.",
  "recap.streak": `Série du serveur : **${counted("days", "jour")}**`,
  "recap.invitation": "Une nouvelle flotte se cache. Tu as un essai.",
  "button.play": "Jouer",

  // Endings
  "ending.wins": `${does("winner", "gagnes", "gagne")} !`,
  "ending.victory": `VICTOIRE ! ${does("winner", "gagnes", "gagne")} !`,
  "ending.defeat": `Défaite. ${does("winner", "gagnes", "gagne")}`,
  "ending.all-sunk": `${ifYou("loser", "Toute ta flotte", `Toute la flotte ${ofWhom("loser")}`)} a coulé.`,
  "ending.resigned": `${does("loser", "as", "a")} abandonné.`,
  "ending.out-of-time": `${does("loser", "as", "a")} perdu au temps.`,
  "ending.declined": `${does("invitee", "as", "a")} refusé ${ifYou("challenger", "ton défi", `le défi ${ofWhom("challenger")}`)}`,
  "ending.cancelled": `${does("challenger", "as", "a")} annulé le défi`,
  "ending.withdrawn": `${ifYou("challenger", "Ton défi", `Le défi ${ofWhom("challenger")}`)} a été retiré`,
  "ending.expired": `${ifYou("challenger", "Ton défi", `Le défi ${ofWhom("challenger")}`)} a expiré`,
  "ending.moderated": "La modération a mis fin à ce duel",
  "ending.moderated-by": "{name}, de la modération, a mis fin à ce duel",
  "ending.thread-locked": "Le fil a été verrouillé : ce duel ne peut pas continuer",
  "ending.channel-gone": "Le salon de ce duel n’existe plus",
  "ending.nobody-ready": "Personne n’a placé sa flotte : le duel est clos",
  "ending.unreached": "Le duel est clos, car son rappel n’a pas pu être remis",
  "ending.uncounted": "Cette partie ne compte pas.",
  "ending.waters": `**${ifYou("owner", "Tes eaux", `Eaux ${ofWhom("owner")}`)}**`,
  "ending.rating": "Cote **{rating}** ({sign}{change})",
  "ending.rating-provisional": "Cote **{rating}** ({sign}{change}, provisoire)",
  "button.rematch": "Revanche",
  "button.review": "Analyse",
  "picture.victory": "Victoire !",
  "picture.defeat": "Défaite",
  "picture.no-result": "Sans résultat",
  "picture.player": "Joueur {number}",
  "figure.shots": plural("count", "tir"),
  "figure.accuracy": "précision",
  "figure.percent": "{share, number, percent}",
  "figure.sunk": "navires coulés",

  // A turn
  "news.begin": "Branle-bas de combat !",
  "news.fires-first": `${does("shooter", "ouvres", "ouvre")} le feu.`,
  "news.miss": `${SPLASH} ${does("shooter", "tires", "tire")} en {cells}`,
  "news.hit": `{count, plural, one {TOUCHÉ !} other {# TOUCHES !}} ${does("shooter", "frappes", "frappe")} en {cells}`,
  "news.hit-count": `${does("shooter", "touches", "touche")} {count, number} FOIS !`,
  "news.sunk": `${does("shooter", "coules", "coule")} ${ifYou("owner", `ton ${SHIP}`, `le ${SHIP} ${ofWhom("owner")}`)} en {cell} !`,
  "news.sunk-several": `${does("shooter", "coules", "coule")} {count, number} ${ifYou("owner", "de tes navires", `navires ${ofWhom("owner")}`)} : {ships} !`,
  "news.wreck": `{count, plural, =1 {${SHIP}} other {#\u00a0${byShip("ship", PLURALS.map(upper))}}}`,
  "news.sunk-count": `${does("shooter", "coules", "coule")} ${counted("count", "NAVIRE", "NAVIRES")} !`,
  "news.last-of-kind": `C’était le dernier ${ship("ship")} !`,
  "news.points": `+${counted("count", "point")}`,
  "news.also-hit": `${plural("count", "Touche")} en {cells}`,
  "news.also-many-hits": counted("count", "autre touche", "autres touches"),
  "news.also-missed": `${plural("count", "Raté")} en {cells}`,
  "news.score": `Score : ${Who("first")} **{firstScore} – {secondScore}** {second, select, anyone {?} other {${Who("second")}}}`,
  "waters.own": "**Tes eaux**",
  "waters.enemy": "**Eaux ennemies**",
  "waters.afloat": `${counted("afloat", "navire")} à flot`,
  "firing.score": "Score **{own} – {enemy}**",
  "firing.afloat": "{count, plural, =1 {Dernier navire : taille {lengths}} other {À flot : {lengths}}}",
  "firing.ran-out": `Encore ${counted("left", "retard")} et tu perds.`,
  "firing.your-turn": `**À toi, ${who("player")}**`,
  "firing.waiting": `Au tour ${ofWhom("opponent")}`,
  "firing.pick-column": "Choisis une colonne.",
  "firing.pick-row": "Choisis une ligne en {column}.",
  "firing.aim-ahead": "Tu peux déjà viser.",
  "firing.lined-up": "{count, plural, one {Tir prêt en {cells}} other {# tirs sont prêts}}.",
  "firing.salvo-progress": "Salve : {chosen, number} sur {allowed, number}",
  "button.more": "Plus",
  "button.fire": "Feu",
  "button.cancel-shot": "Annuler le tir",
  "theme.name": `Thème : ${THEME}`,
  "theme.description":
    "{theme, select, emoji {Des grilles en emoji, mises à jour aussitôt} picture {De vrais navires, en image} text {Du texte brut, pour les petits écrans} other {Sans grille, pour les lecteurs d’écran}}",

  // Help
  "help.title": "BATAILLE NAVALE",
  "help.pitch": "Cache ta flotte, choisis colonne et ligne pour tirer, et coule tous les navires ennemis.",
  "help.commands": "**Après `/battleship`**",
  "help.challenge": "`challenge` : un duel, plus rapide avec `salvo` ou `blitz`",
  "help.solo": "`solo` : l’Amiral apprend de toi",
  "help.hunt": "`hunt`, `daily` : chasse une flotte",
  "help.party": "`party` : 3 à 6 joueurs, une mer",
  "help.tournament": "`tournament` : tout le serveur",
  "help.games": "`games`, `show` : tes parties",
  "help.settings": "`settings` : thème, langue, rappels",
  "help.privacy": "Le bot conserve ton id, ton nom, tes parties et tes résultats ; `forget` les efface.",
  "button.hunt": "Chasse",
  "button.help-page": "{page, select, rules {Règles} modes {Modes} other {Légende}}",
  "help.rules": "Règles",
  "help.default-rules": "`{rules}` {size}×{size}, par défaut",
  "help.typing":
    "Au clavier : `place ha1 ha3 vg2` place les navires (h horizontal, v vertical), `fire G7` tire.",
  "help.modes": "Modes de jeu",
  "help.aiming-ahead": "**Viser d’avance.** Choisis une case en attendant : le tir part à ton tour.",
  "help.extra-shot": "Avec `extra-shot`, qui touche rejoue.",
  "help.salvo": "Avec `salvo`, tu as un tir par navire à flot, et la moitié à la première salve.",
  "help.blitz": `En \`blitz\`, après ${counted("seconds", "seconde")}, le tir part au hasard. ${counted("most", "retard")} de suite, et tu perds.`,
  "help.clocks": `Après ${counted("minutes", "minute")} d’attente en \`live\`, ou ${counted("hours", "heure")} en \`slow\`, tu peux réclamer la victoire.`,
  "help.missiles": `\`hunt\` te donne de {fewest, number} à ${counted("most", "missile")}. \`daily\` est la même chasse pour tout le serveur.`,
  "help.legend": "Légende",
  "help.touching": "Les navires et épaves qui se touchent sont dessinés différemment.",
  "legend.water": "eau",
  "legend.miss": "raté",
  "legend.hit": "touché",
  "legend.sunk": "coulé",
  "legend.clear": "vide",
  "legend.aim": "ta colonne",
  "legend.chosen": "visé",
  "legend.latest": "dernier tir",
  "legend.ship": Ship,

  // Hunts
  "hunt.title":
    "Chasse {difficulty, select, easy {facile} normal {normale} hard {difficile} other {experte}}",
  "hunt.daily-title": "Chasse du {day, date, day}",
  "hunt.begin": "Trouve {count, plural, one {le navire} other {les # navires}}, {name}",
  "hunt.miss": `${SPLASH} Tu tires en {cell}`,
  "hunt.hit": "TOUCHÉ ! Tu frappes en {cell}",
  "hunt.sunk": `Tu coules un ${SHIP} en {cell} !`,
  "hunt.missiles-left": `**Encore ${counted("count", "missile")}**`,
  "hunt.victory": "VICTOIRE ! Tout est coulé",
  "hunt.gave-up": "Tu as abandonné la chasse",
  "hunt.out-of-missiles": "Missiles épuisés",
  "hunt.won-with": `Gagné avec ${boldMissiles("used")} sur {missiles, number}`,
  "hunt.sank": `${plural("sunk", "**#** navire coulé", "**#** navires coulés")} sur {ships, number}, avec ${counted("hits", "touche")}`,
  "hunt.beat-par": "C’est mieux que les **{par, number}** de l’Amiral !",
  "hunt.par": `Il faut ${boldMissiles("par")} à l’Amiral`,
  "hunt.streak": `Série : **${counted("days", "jour")}**`,
  "hunt.withheld": "La flotte reste cachée jusqu’à la fin de la journée. Appuie alors sur Actualiser.",
  "hunt.next-daily": "Prochaine chasse : {time}",
  "hunt.shared-title": "La chasse de {name}",
  "hunt.trail": "Chaque missile, dans l’ordre des tirs",
  "button.play-daily": "Chasse du jour",

  // The leaderboard
  "leaderboard.title": "Classement",
  "leaderboard.tab-duels": "Duels",
  "leaderboard.tab-daily": "Aujourd’hui",
  "leaderboard.tab-yesterday": "Hier",
  "leaderboard.you": "**{name}** (toi)",
  "leaderboard.daily-won": boldMissiles("count"),
  "leaderboard.daily-lost": `${counted("count", "touche")}, échec`,
  "leaderboard.daily-absent": "Tu n’as pas fini la chasse du jour. Lance-la avec `/battleship daily`.",
  "leaderboard.yesterday-absent": "Tu n’as pas fini la chasse d’hier.",
  "leaderboard.yesterday-empty": "Personne n’a fini la chasse d’hier.",
  "leaderboard.daily-key": "Le moins de missiles en tête. Prochaine chasse : {time}.",
  "leaderboard.yesterday-key": "Chasse du {day, date, day}, le moins de missiles en tête.",
  "leaderboard.absent":
    "Tu n’as pas encore de cote ici. Termine un `/battleship challenge` pour en avoir une.",
  "leaderboard.unrated": "Les duels ne sont classés que sur les serveurs qui ont ajouté le bot.",
  "leaderboard.key": "Cote · victoires–défaites",
  "leaderboard.provisional": "**Provisoire**",
  "leaderboard.provisional-key": `Un rang exige ${counted("count", "adversaire", "adversaires différents")}.`,
  "tier.provisional": `Cote provisoire : il faut affronter ${counted("count", "adversaire", "adversaires différents")} ici.`,
  "tier.idle": `Hors du classement après ${counted("days", "jour")} sans duel classé. Le prochain rétablit cette cote.`,
  "tier.unranked": "La modération a retiré ce joueur des classements du serveur.",

  // Moderation
  "moderate.title": "Modérer {name}",
  "moderate.no-rating": "Ce joueur n’a pas de cote sur ce serveur.",
  "moderate.no-duels": "Aucun de ses duels classés n’est conservé.",
  "moderate.duel": `{result, select, won {Victoire sur} other {Défaite contre}} ${who("opponent")} · **{sign}{change}**`,
  "moderate.how":
    "{reason, select, sunk {Coulé} resigned {Abandon} other {Au temps}} · {hits, number}/{shots, number} au but · {time}",
  "moderate.key": "« Déclasser » l’ôte des classements, « Rétablir » l’y remet.",
  "moderate.reset-title": "Effacer la cote de {name} ?",
  "moderate.reset":
    "Sa cote sur ce serveur est effacée : son prochain duel lui en donnera une nouvelle. Ses adversaires gardent leurs points. C’est irréversible.",
  "moderate.done":
    "**{step, select, reset {Sa cote a été effacée.} unrank {Ce joueur a été déclassé.} other {Ce joueur a été rétabli.}}**",
  "button.unrank": "Déclasser",
  "button.restore": "Rétablir",
  "button.reset-rating": "Effacer la cote",
  "button.confirm-reset": "Oui, effacer",
  "button.keep-rating": "La garder",
  "notice.moderate-needs-bot": "Seul un serveur qui a ajouté le bot a des cotes à modérer.",
  "notice.moderate-not-allowed": "Il faut la permission Gérer le serveur pour modérer les cotes.",
  "notice.moderate-bot": "Les bots n’ont pas de cote. Choisis une personne.",

  // Notices and trouble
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
    "Discord a refusé la réponse du bot. Si tu as joué un coup, il est enregistré, et `/battleship show` ramène ta partie.",
  "trouble.busy":
    "Le bot est trop occupé pour l’instant, et n’a rien fait. Ta partie ne risque rien : réessaie dans un moment.",
  "trouble.not-saved":
    "Le bot n’a pas accès à sa base de données, et n’a rien fait. Si c’était un coup, il n’a pas été joué. Ta partie ne risque rien : réessaie dans un moment.",
  "trouble.in-doubt":
    "Le bot a perdu sa base de données en enregistrant : ton coup n’a peut-être pas été joué. `/battleship show` te le dira.",
  "trouble.corrupt":
    "Une donnée enregistrée est endommagée, et rien n’a été fait. Elle est conservée, et signalée à l’hébergeur du bot.",
  "trouble.newer":
    "Une donnée enregistrée vient d’une version plus récente du bot, et rien n’a été fait. Elle est conservée, et signalée à l’hébergeur du bot.",
  "trouble.bug":
    "Une erreur s’est produite, et a été signalée à l’hébergeur du bot. `/battleship show` ramène ta partie.",

  // The party game
  "party.computer": "Ordinateur {number}",
  "party.former": "Un ancien joueur",
  "party.seat": "Joueur {number}, {name}",
  "party.lobby-title": "Mêlée navale !",
  "party.pitch":
    "Une seule mer, et tout le monde tire à la fois. Une touche vaut un point, la dernière flotte à flot {bonus, number} de plus. Rien à placer.",
  "party.host": "{name} (hôte)",
  "party.needs": `**Il manque ${counted("count", "joueur")}.**`,
  "party.can-start": `**On peut commencer.** Il reste ${counted("count", "place")}.`,
  "party.full": "**Complet : on peut commencer.**",
  "party.lobby-deadline": "Délai pour lancer : {time}",
  "party.hosting": "**Tu es l’hôte.** Appuie sur Lancer quand tes amis sont là, ou ajoute des ordinateurs.",
  "party.joined": "**Tu es de la partie !** Tes navires apparaîtront ici quand {name} la lancera.",
  "party.button-join": "Rejoindre",
  "party.button-leave": "Quitter",
  "party.button-computer": "Ajouter un ordi",
  "party.button-start": "Lancer",
  "party.button-stay": "Rester",
  "party.begin": "Branle-bas de combat !",
  "party.dealt": "Chaque flotte : {fleet}.",
  "party.round": "Manche {round, number}",
  "party.round-sunk":
    "Manche {round, number} : {count, plural, one {un navire coule} other {# navires coulent}} !",
  "party.round-hit": "Manche {round, number} : {count, plural, one {une touche} other {# touches}} !",
  "party.round-miss": "Manche {round, number} : tout à l’eau",
  "party.hit": `{names} ${plural("count", "touche", "touchent")} {owner} en {cells}`,
  "party.sunk": `{names} ${plural("count", "coule", "coulent")} le ${SHIP} de {owner} en {cells} !`,
  "party.wiped-out": "{name} n’a plus de navires.",
  "party.misses": `${plural("count", "Raté")} : {cells}`,
  "party.points": POINTS,
  "party.afloat": "{cells, plural, =0 {coulé} other {#\u00a0à\u00a0flot}}",
  "party.resigned": "abandon",
  "party.standings": "Points et cases à flot",
  "party.key": "La marque d’un joueur : son navire est touché.",
  "party.choosing": "**Manche {round, number} :** chacun vise une case.",
  "party.no-panel": "Pour voir tes navires, appuie sur Ma flotte.",
  "party.reminder": "Si ton panneau ne bouge plus, appuie sur **Ma flotte**.",
  "party.words-ship": "Joueur {number}, {ship}",
  "party.words-hits": "Joueur {number} touché : {cells}.",
  "party.how": "Voici tes navires. Trouve les autres !",
  "party.you-missed": "Raté en {cell}",
  "party.you-hit": "Tu touches en {cell} ! +1",
  "party.you-sank": `${SHIP} coulé en {cell} ! +1`,
  "party.you-were-hit": "On te touche en {cells}",
  "party.you-lost": "Tu perds {count, plural, one {un navire} other {# navires}} !",
  "party.other-hits": "Aussi touchés : {hits}",
  "party.you-are-sunk": "Ta flotte a coulé. Tire encore !",
  "party.late": "Trop tard : tir au hasard.",
  "party.away": "Tirs au hasard jusqu’à ton retour.",
  "party.your-turn": "**À toi**",
  "party.aimed": "Tu vises {cell}.",
  "party.waiting": "Les autres visent",
  "party.place": `Rang {rank, number} sur {players, number} · ${POINTS}`,
  "party.watching": "Tu as abandonné. Les autres continuent.",
  "party.wins": `{names} ${plural("count", "gagne", "se partagent la victoire")} !`,
  "party.podium-title": plural("count", "Victoire !", "Victoire partagée !"),
  "party.rounds": `Après ${counted("count", "manche")}`,
  "party.survivor": "{name} a la dernière flotte à flot : +{bonus, number} points.",
  "party.no-survivor": "Plus aucune flotte n’est à flot.",
  "party.tiebreak": "À égalité de points, les cases à flot départagent.",
  "party.given-up": "Des abandons ont écourté la partie.",
  "party.you-won": "**Tu as gagné !**",
  "party.you-placed": "**Tu finis au rang {rank, number} sur {players, number}.**",
  "party.closed":
    "{reason, select, expired {Personne n’a lancé la mêlée : elle a expiré} moderated {La modération a mis fin à cette mêlée} locked {Le fil a été verrouillé : cette mêlée ne peut pas continuer} gone {Le salon de cette mêlée n’existe plus} other {Tout le monde a quitté la mêlée}}",
  "party.moderated-by": "{name}, de la modération, a mis fin à cette mêlée",
  "party.open-another": "Ouvres-en une autre avec `/battleship party`.",
  "party.leave-title": "Quitter cette mêlée ?",
  "party.resign": "Ta flotte reste en place, tu ne tires plus, et tu finis derrière ceux qui continuent.",
  "party.refusal.cell-spent": "On a déjà tiré en {cell}. Choisis une autre case.",
  "party.refusal.not-accepted": "La mêlée n’a pas encore commencé.",
  "party.refusal.nothing-to-place": "Dans une mêlée, les flottes sont distribuées : il n’y a rien à placer.",
  "party.refusal.already-dueling":
    "Tu as déjà cette mêlée ici. Termine-la ou abandonne d’abord, ou va dans un autre salon ou fil.",
  "party.refusal.duel-over":
    "Ta mêlée est terminée : ce tir n’est pas parti. Le prochain ira à ta partie privée dans ce salon.",
  "party.refusal.stale": "Cette manche était déjà jouée.",
  "party.refusal.resigned": "Tu as abandonné : tu ne tires plus.",
  "refusal.party-started": "Cette mêlée a déjà commencé. Ouvres-en une autre avec `/battleship party`.",
  "refusal.party-closed": "Cette mêlée est terminée. Ouvres-en une autre avec `/battleship party`.",
  "refusal.not-in-party": "Tu ne participes pas à cette mêlée.",
  "notice.party-hidden":
    "Ce serveur ne montre qu’à toi les messages de l’appli : personne ne peut voir ni rejoindre cette mêlée. Tu peux quand même la jouer contre des ordinateurs.",
  "notice.party-ended": "La mêlée est terminée, et ne compte pour personne.",
  "notice.party-left": "Tu as quitté la mêlée.",

  // Placing
  "placing.title": `Place ta flotte, ${who("player")}`,
  "placing.ready": "Ta flotte est prête",
  "placing.awaiting-anyone": "On attend que quelqu’un accepte.",
  "placing.awaiting-accept": `On attend la réponse ${ofWhom("opponent")}.`,
  "placing.opponent-ready": `**${Who("opponent")} a placé sa flotte.**`,
  "placing.awaiting-ready": `**On attend la flotte ${ofWhom("opponent")}.**`,
  "placing.opponent-placing": `${Who("opponent")} se prépare.`,
  "button.shuffle": "Hasard",
  "button.edit": "Éditer",
  "button.last-fleet": "Dernière flotte",
  "button.ready": "Prêt",
  "editor.title": `Déplace le ${numbered("ship")}`,
  "editor.picked": `${Ship}${numberOf("ship")}, en {cells}`,
  "editor.ship": `${Ship}${numberOf("ship")} ({length})`,
  "editor.column": "Colonne {column}",
  "editor.row": "Ligne {row}",
  "button.turn-ship": "Pivoter",

  // Posts in the channel
  "reminder.warn-fire": `{mention}, il te reste peu de temps pour tirer sur ${who("opponent")}.`,
  "reminder.warn-place": `{mention}, il te reste peu de temps pour placer ta flotte face à ${who("opponent")}.`,
  "board.called": "{mentions} : **Ma flotte** ouvre le panneau de jeu.",
  "board.invited": "Invitation : {mention}",
  "result.call": "{mentions}, le duel de bataille navale est terminé.",
  "result.sunk": `${Who("winner")} a coulé la flotte ${ofWhom("loser")} et gagne !`,
  "result.resigned": `${Who("loser")} a abandonné : ${who("winner")} gagne.`,
  "result.out-of-time": `${Who("loser")} a perdu au temps : ${who("winner")} gagne.`,
  "result.no-winner": `Le duel entre ${who("first")} et ${who("second")} s’est terminé sans vainqueur.`,
  "button.see-board": "Voir le plateau",
  "thread.name": "Bataille navale : {first} – {second}",
  "thread.call": "{mentions}, le duel de bataille navale se joue dans ce fil.",
  "button.open-thread": "Ouvrir le fil",
  "notice.thread-forbidden":
    "Ce duel reste dans le salon, car le bot n’a pas le droit d’y créer un fil et d’y écrire. La modération peut lui accorder Voir le salon, Créer des fils publics et Envoyer des messages dans les fils.",
  "notice.thread-refused": "Ce duel reste dans le salon, car Discord a refusé de lui créer un fil.",
  "notice.private-thread":
    "Le bot n’est pas membre de ce fil privé : le plateau peut prendre du retard, et un rappel n’arrive que juste après un coup. Mentionne le bot ici pour l’ajouter. Continue, la partie ne risque rien.",
  "notice.board-hidden":
    "Discord n’a montré le plateau qu’à toi, comme il peut le faire en mode lent ou avec AutoMod. Le bot le republiera à ta prochaine action. D’ici là, ton adversaire peut utiliser `/battleship show`.",
  "refusal.clock-restarted":
    "Le bot n’a pas pu prévenir ton adversaire que tu attends. Il le fait maintenant, et son délai repart de zéro.",

  // Questions and settings
  "prompt.against": `Contre ${who("opponent")}`,
  "prompt.shots-fired": counted("count", "tir"),
  "prompt.missiles-left": `encore ${counted("count", "missile")}`,
  "prompt.too-early": "Il est trop tôt pour que cela compte comme une défaite.",
  "prompt.loss": "Cela compte comme une défaite.",
  "prompt.daily-loss": "Cela compte comme une défaite, et comme ton seul essai.",
  "prompt.loss-once-fired": `Cela comptera comme une défaite une fois que ${who("opponent")} aura tiré.`,
  "prompt.cancel-title": "Annuler ton défi ?",
  "prompt.cancel": "Personne ne l’a encore accepté.",
  "button.keep-challenge": "Le garder",
  "prompt.resign-title": "Abandonner cette partie ?",
  "button.keep-playing": "Continuer à jouer",
  "button.confirm-resign": "Oui, abandonner",
  "prompt.replace-title": "Tu as une partie en cours ici",
  "prompt.replace": "Reprends-la, ou abandonne-la pour lancer la nouvelle.",
  "button.resume": "Reprendre",
  "button.give-up": "Abandonner",
  "prompt.forget-title": "Effacer toutes tes données de bataille navale ?",
  "prompt.forget":
    "Tes parties en cours sont abandonnées. Tes parties, placements, statistiques, cotes et réglages sont ensuite effacés, sur tous les serveurs. C’est irréversible.\n-# Une empreinte sans ton nom maintient les limites du jour, et un éventuel déclassement par la modération.",
  "button.keep-data": "Les garder",
  "button.erase": "Tout effacer",
  "settings.title": "Tes réglages",
  "settings.theme": `Thème : **${THEME}**`,
  "settings.reminders-on": "Rappels : **activés**\n-# Un duel qui t’attend te mentionne une fois par coup.",
  "settings.reminders-off":
    "Rappels : **désactivés**\n-# Un duel qui t’attend ne te mentionne pas, mais son délai court toujours.",
  "settings.language": "Langue : **{language}**",
  "settings.language-followed": "Langue : **{language}**\n-# Elle suit celle de ton appli Discord.",
  "settings.how":
    "Modifie-les avec les options `theme`, `reminders` et `language` de `/battleship settings`.",

  // Refusals
  "refusal.game-over": "Cette partie est terminée.",
  "refusal.still-placing": "La bataille n’a pas commencé : les deux flottes doivent d’abord être prêtes.",
  "refusal.already-ready": "Ta flotte est prête, et ne peut plus bouger.",
  "refusal.off-grid": "Cette case est hors de la grille.",
  "refusal.stale": "Ce bouton était périmé, et n’a rien fait. Voici où en est la partie.",
  "refusal.no-game":
    "Tu n’as pas de partie dans ce salon. `/battleship games` liste celles que tu as ailleurs, et `/battleship challenge` ou `/battleship solo` en lance une.",
  "refusal.game-gone": `Cette partie n’est plus conservée. Les parties sont supprimées après ${counted("days", "jour")} d’inactivité, ou sur demande.`,
  "refusal.not-a-player":
    "Tu ne joues pas dans cette partie. Lance la tienne avec `/battleship challenge` ou `/battleship solo`.",
  "refusal.not-accepted": "La bataille n’a pas commencé : personne n’a encore accepté ton défi.",
  "refusal.nothing-to-place": "Dans une chasse, tu n’as pas de flotte à placer. Tire !",
  "refusal.too-early-to-claim":
    "Tu ne peux réclamer la victoire que si le délai de ton adversaire est écoulé.",
  "refusal.not-finished": "Cette partie n’est pas encore terminée.",
  "refusal.nothing-to-review": "Tu n’as pas tiré dans cette partie : il n’y a rien à analyser.",
  "refusal.nothing-to-share": "Il n’y a aucun résultat à partager.",
  "refusal.own-challenge": "C’est ton propre défi. Attends une réponse, ou appuie sur Annuler.",
  "refusal.not-invited":
    "Seule la personne défiée peut répondre. Lance ton duel avec `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Ton adversaire t’a déjà lancé un défi dans {channel}. Accepte-le là-bas.",
  "refusal.not-challenger": "Seule la personne qui a lancé ce défi peut l’annuler.",
  "refusal.challenge-taken": "Ce défi a déjà été accepté.",
  "refusal.challenge-closed": "Ce défi n’est plus ouvert.",
  "refusal.already-dueling":
    "Tu as déjà ce duel ici. Termine-le ou abandonne d’abord, ou va dans un autre salon ou fil.",
  "refusal.opponent-forgotten": "Ton adversaire a effacé ses données : il n’y a plus personne à défier.",
  "refusal.daily-played": "Tu as déjà utilisé ton seul essai à la chasse du jour.",
  "refusal.no-duel-to-end": "Ce joueur n’a ni duel, ni mêlée, ni défi ouvert dans ce salon.",
  "refusal.duel-over":
    "Ton duel est terminé : ce tir n’est pas parti. Le prochain ira à ta partie privée dans ce salon.",
  "refusal.own-duel":
    "Tu ne peux pas mettre fin à une partie où tu joues. Utilise `/battleship resign`, ou demande à quelqu’un d’autre de la modération.",
  "refusal.not-host": "Seul l’hôte de la mêlée peut faire cela.",
  "refusal.party-full": `Cette mêlée est complète, avec ${counted("max", "joueur")}. Ouvres-en une autre avec \`/battleship party\`.`,
  "refusal.party-too-small": `Il faut au moins ${counted("min", "joueur")} pour une mêlée. Attends des amis, ou appuie sur Ajouter un ordi.`,
  "refusal.no-last-fleet": "Tu n’as encore jamais placé de flotte avec ces règles.",
  "refusal.own-ship": "Ton propre navire est en {cell}. Choisis une autre case.",
  "refusal.cell-repeated": "Ta salve vise deux fois {cell}.",
  "refusal.salvo-size": `Ce tour demande ${counted("allowed", "case")}, et cela en ferait {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Tu as déjà tiré en {cell}, dans l’eau.} hit {Tu as déjà tiré en {cell}, et touché.} sunk {{cell} fait partie d’un navire que tu as déjà coulé.} other {{cell} borde un navire coulé : cette case est forcément vide.}} Choisis une autre case.",
  "refusal.too-fast": "Cela fait trop de publications d’affilée. Prochain essai : {time}.",
  "refusal.wrong-channel":
    "Sur ce serveur, les parties publiques se lancent dans {channel}. Les parties privées se jouent partout.",
  "clash.overlap": `Le ${numbered("ship")} croise le ${numbered("second")} en {cell}.`,
  "clash.touch": `Le ${numbered("ship")} touche le ${numbered("second")} en {cell}. Aucun contact n’est permis, même en diagonale.`,

  // Review
  "review.title": "Analyse de la partie",
  "review.shots": `**${ifYou("player", plural("count", "Ton tir", "Tes # tirs"), `${counted("count", "tir")} ${ofWhom("player")}`)}**`,
  "review.skill": "**Adresse : {skill, number}**/100",
  "review.skill-scale":
    "0, c’est tirer au hasard. 100, c’est viser comme l’Amiral, le meilleur niveau de l’ordinateur.",
  "review.luck":
    "**Chance : {sign}{luck, number, ::.0} en touches**, {fortune, select, lucky {bonne} unlucky {mauvaise} other {moyenne}}",
  "review.promised": "Touches attendues : {expected, number, ::.0}. Réussies : {hits, number}.",
  "review.hiding": `**${ifYou("player", "Ta flotte", `Flotte ${ofWhom("player")}`)} : {grade, select, well {bien cachée} poorly {facile à trouver} other {assez bien cachée}}**`,
  "review.hiding-shots": `L’Amiral la coule en ${counted("shots", "tir")} environ, et une flotte au hasard en {usual, number}. Le ${ship("ship")} tient le plus longtemps.`,
  "review.highlight": `${HIGHLIGHT} : {cell}`,
  "review.no-costly": "Aucun mauvais choix.",
  "review.moment": `${HIGHLIGHT} : tir {number}`,
  "review.shot": "Tir {number} sur {count}",
  "review.fired": `${does("player", "as", "a")} tiré en **{cell}** : {result, select, miss {à l’eau} hit {touché} other {coulé}}.`,
  "review.chance": "Sa probabilité était de {chance, number, percent}.",
  "review.was-best": "C’était l’une des meilleures cases.",
  "review.best": "**{cell}** avait {chance, number, percent}.",
  "review.sound": "C’était tout de même un bon choix, qui économise des tirs.",
  "review.no-figure": "Cette grille était trop encombrée pour un calcul fiable.",
  "review.shot-in-salvo": "Tir {number} sur {count} · salve {cells}",
  "review.known": `Ce que montraient ${ifYou("player", "tes tirs", `les tirs ${ofWhom("player")}`)}`,
  "reason.no-fit": "Aucun navire restant ne tenait en {cell}. Compte d’abord les cases libres autour.",
  "reason.would-touch": "Un navire en {cell} en aurait touché un autre, ce que ces règles interdisent.",
  "reason.line": "{best} prolongeait une ligne de touches. Suis-la jusqu’à couler le navire.",
  "reason.near-hit":
    "{best} était plus près d’une touche. Achève un navire touché avant de chercher ailleurs.",
  "reason.damaged-room":
    "Le navire touché avait plus de place en {best}. Essaie d’abord le côté le plus dégagé.",
  "reason.room": `Le ${ship("ship")} tenait de ${counted("ways", "façon")} en {best}, et de {ownWays, number} en {cell}. Cherche là où il y a de la place.`,
  "reason.other-ships": "Un navire en {best} laissait plus de place aux autres. Pense à toute la flotte.",
  "review.key-best": "meilleure",
  "review.key-fired": "tir",
  "review.key-heat": "de peu à très probable",
  "review.key-picture": "Étoile : meilleur choix · grand carré : probable",
  "review.go-summary": "Résumé",
  "review.go-shot": "Tir {number} : {cell}",
  "button.other-side": "Autre camp",
  "recall.fleet": "L’Amiral avait déjà vu cette flotte.",
  "recall.habits": "L’Amiral a appris où tu aimes te cacher.",
  "recall.search": "L’Amiral a caché un navire là où tu cherches en dernier.",
  "skill.trend": `Adresse **{mean, number}** sur ${counted("count", "partie")}{trend, select, rising {, en hausse} falling {, en baisse} steady {, stable} other {}}`,
  "skill.games": "Par partie, depuis la plus ancienne : {skills}",

  // A server's games and settings
  "games.own": "Tes parties",
  "games.none":
    "Tu n’as aucune partie en cours. Lances-en une avec `/battleship challenge` ou `/battleship solo`.",
  "games.live": "Sur ce serveur",
  "games.none-live": "Personne d’autre ne joue là où tu peux regarder.",
  "games.against": `**Contre ${who("rival")}**`,
  "games.duel": `**${Who("first")} contre ${who("second")}**`,
  "games.party": "**Une mêlée à {count}**",
  "games.hunt": "**Une chasse**",
  "games.daily": "**La chasse du jour**",
  "games.task":
    "{task, select, accept {On attend ta réponse.} place {Place ta flotte.} fire {À toi de jouer.} other {Tu attends.}}",
  "button.open": "Ouvrir",
  "button.watch": "Voir",
  "setup.title": "Réglages de ce serveur",
  "setup.channel": "**Les parties publiques se lancent dans {value}.**",
  "setup.channel-unset": "Sans `channel`, les parties publiques se lancent partout.",
  "setup.threads": "**Chaque duel a son fil.**",
  "setup.threads-unset": "Sans `threads`, les duels restent dans leur salon.",
  "setup.recap": "**Le bilan de la chasse est publié à minuit.**",
  "setup.recap-unset": "Sans `recap`, aucun bilan n’est publié.",
  "setup.timezone": "**Le jour change à minuit, fuseau {value}.**",
  "setup.timezone-unset": "Sans `timezone`, le jour change à minuit UTC.",
  "setup.language": "**Langue des messages publics : {value}.**",
  "setup.language-unset": "Sans `language`, une partie publique suit la langue de qui la lance.",
  "setup.theme": "**Le thème par défaut est `{value}`.**",
  "setup.theme-unset": "Sans `theme`, chaque joueur garde le sien.",
  "setup.how": "Modifie-les avec les options de `/battleship setup`.",
  "button.clear": "Effacer",
  "notice.setup-needs-bot": "Seul un serveur qui a ajouté le bot a des réglages.",
  "notice.setup-not-allowed":
    "Il faut la permission Gérer le serveur pour voir ou modifier les réglages de ce serveur.",
  "notice.setup-unknown-timezone":
    "Le bot ne reconnaît pas ce fuseau horaire avec certitude, et n’a rien changé. Donne une ville, comme `Europe/Paris` ou `Toronto`, ou un nombre entier d’heures, comme `UTC+2`.",
  "notice.setup-recap-needs-channel":
    "Un bilan doit être publié quelque part : rien n’a été changé. Règle aussi `channel`.",

  // Statistics
  "stats.title": "Palmarès de {name}",
  "stats.standing": "Cote **{rating}** · **n°\u00a0{rank}** ici",
  "stats.rating": "Cote **{rating}**",
  "stats.rivalry": "Face-à-face : {viewer} **{won} – {lost}** {name}",
  "stats.section":
    "**{section, select, duel {Duels} party {Mêlées} solo {Solo} hunt {Chasses} other {Du jour}}**",
  "stats.brief": "{won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.form-win": "V",
  "stats.form-loss": "D",
  "stats.rates": "{wins, number, percent} de victoires · précision {accuracy, number, percent}",
  "stats.streaks": "Série {streak, number} · record {best, number}",
  "stats.daily-streaks": `Série de ${counted("streak", "jour")} · record {best, number}`,
  "stats.fewest": "Records en tirs : {bests}",
  "stats.fewest-on": `{shots, number} (${RULES})`,
  "stats.grade":
    "{grade, select, easy {Facile} normal {Normal} hard {Difficile} expert {Expert} other {Amiral}} : {won, number}\u00a0V · {lost, number}\u00a0D",
  "stats.best-hunt": `record ${counted("count", "missile")}`,
  "stats.best-daily": `Record : ${counted("count", "missile")}`,
  "stats.none": "{name} n’a pas encore joué",
  "stats.none-own":
    "Ton palmarès commence à ta première partie. Affronte l’ordinateur, ou défie un ami avec `/battleship challenge`.",
  "stats.none-other": "Offre-lui sa première partie avec `/battleship challenge`.",
  "stats.shared-by": "Partagé par {name}",

  // Tournaments
  "tournament.title": "Tournoi de bataille navale",
  "tournament.minutes": counted("minutes", "minute"),
  "tournament.salvo": "salve",
  "tournament.pitch": "Enchaîne les duels blitz jusqu’au gong. Entre et sors quand tu veux.",
  "tournament.scoring": `Une victoire vaut ${counted("win", "point")}, ou {onStreak, number} après ${counted("streak", "victoire")} de suite.`,
  "tournament.joined":
    "{count, plural, =0 {Personne pour l’instant.} one {**# joueur**} other {**# joueurs**}}",
  "tournament.starts": "{name} le lance. Délai : {time}",
  "tournament.starts-anyone": "Tout organisateur peut le lancer. Délai : {time}",
  "tournament.bell": "**Le gong :** {time}",
  "tournament.interrupted":
    "Le bot s’est absenté et a figé les chronos. Si tu joues ou attends, appuie sur **Ma partie**.",
  "tournament.row": "{rank} {name} · **{points, number}**",
  "tournament.row-in-words": `Rang {rank, number} : {name}, ${POINTS}`,
  "tournament.playing": "joue",
  "tournament.waiting": "attend",
  "tournament.left": "a quitté",
  "tournament.on-streak": "série",
  "tournament.more": `et ${counted("count", "autre joueur", "autres joueurs")}`,
  "tournament.rang": "Le gong a retenti. Voici le classement final.",
  "tournament.scoreless": "Le gong a retenti, et personne n’a marqué.",
  "tournament.called-off": "Le tournoi a été annulé.",
  "tournament.called-off-by": "{name} a annulé le tournoi.",
  "tournament.expired": "Personne n’a lancé le tournoi : il a expiré.",
  "tournament.unreachable": "Le tournoi a été annulé, car personne ne peut jouer ici.",
  "tournament.entered-title": "Tu es de la partie",
  "tournament.entered": "Ton premier duel apparaîtra ici au début du tournoi.",
  "tournament.waiting-title": "Recherche d’un adversaire…",
  "tournament.waiting-text": "Ta partie apparaîtra ici dès que quelqu’un sera libre.",
  "tournament.if-stuck":
    "Si le classement indique que tu joues et que rien n’apparaît, appuie sur Ma partie.",
  "tournament.resting-title": "Tu fais une pause",
  "tournament.resting": "Appuie sur Rejouer quand tu veux reprendre.",
  "tournament.left-title": "Tu n’es pas dans le tournoi",
  "tournament.left-text": "Tu peux le rejoindre jusqu’au gong, et tu gardes tes points.",
  "tournament.left-playing": "Ta partie continue et compte toujours. Tu n’auras pas d’autre adversaire.",
  "tournament.standing": `**${POINTS}** · rang {rank, number} sur {count, number}`,
  "tournament.next-win": `Série en cours : ta prochaine victoire vaut ${POINTS}.`,
  "tournament.over-title": "Le tournoi est terminé",
  "tournament.gained":
    "{gained, plural, =0 {Aucun point} one {**+# point**} other {**+# points**}} · total {points, number} · rang {rank, number}",
  "tournament.resigning": "Tant que le tournoi dure, ton adversaire marque les points de la victoire.",
  "tournament.unrated": "Cette partie n’est pas classée.",
  "tournament.too-late": "Le tournoi était déjà terminé : cette partie ne rapporte aucun point.",
  "tournament.taken": "Ce salon a déjà un tournoi, et ne peut en avoir qu’un à la fois.",
  "tournament.call-off-title": "Annuler le tournoi ?",
  "tournament.call-off":
    "Il s’arrête aussitôt, sans podium. Les parties en cours peuvent être terminées, et les cotes restent acquises.",
  "podium.title": "Champions",
  "podium.subtitle": `${counted("players", "joueur")} · ${counted("minutes", "minute")}`,
  "podium.winners": `{names} ${plural("count", "remporte le tournoi", "se partagent le titre")} !`,
  "podium.many-winners": `${counted("count", "joueur remporte le tournoi", "joueurs se partagent le titre")} !`,
  "podium.points": POINTS,
  "button.tournament-join": "Rejoindre",
  "button.tournament-leave": "Quitter",
  "button.tournament-start": "Lancer",
  "button.my-game": "Ma partie",
  "button.next-game": "Rejouer",
  "button.standings": "Classement",
  "button.call-off": "Annuler",
  "button.confirm-call-off": "Oui, l’annuler",
  "button.keep-tournament": "Le garder",
  "notice.tournament-needs-bot":
    "Un tournoi ne se joue que sur un serveur qui a ajouté le bot. Ici, tu peux jouer à `/battleship challenge`.",
  "notice.tournament-needs-permission":
    "Pour organiser un tournoi, il faut la permission Gérer les événements ou Gérer le serveur. Demande à quelqu’un qui l’a, ou joue à `/battleship challenge`.",
  "notice.tournament-without-channel":
    "Le bot ne peut pas écrire de lui-même dans ce salon : le classement peut prendre du retard, et le podium ne sera pas publié. La modération peut lui accorder Voir le salon et Envoyer des messages.",
  "notice.tournament-gone": "Ce tournoi n’est plus conservé.",
  "notice.tournament-over": "Ce tournoi est terminé.",
  "notice.tournament-full": "Ce tournoi est complet.",
  "notice.tournament-started": "Le tournoi a déjà commencé. Appuie sur Rejoindre pour jouer.",
  "notice.tournament-too-few":
    "Il faut au moins deux joueurs pour un tournoi. Attends du monde, ou appuie toi-même sur Rejoindre.",
  "notice.tournament-not-entered": "Tu ne participes pas à ce tournoi. Appuie sur Rejoindre pour jouer.",
  "notice.tournament-not-organiser":
    "Seule la personne qui organise le tournoi peut le lancer, avec la permission Gérer les événements ou Gérer le serveur.",
  "notice.tournament-not-official":
    "Pour annuler le tournoi, il faut l’avoir organisé, ou avoir la permission Gérer les messages ou Gérer le serveur.",
  "notice.tournament-called-off": "Le tournoi est annulé.",
  "notice.tournament-kept": "Le tournoi continue.",

  // Typed cells and fleets
  "cell.not-a-cell": "Ce n’est pas une case. Donne une lettre et un nombre, comme `G7`.",
  "cell.two-numbers": "Deux nombres, c’est ambigu. Donne une lettre et un nombre, comme `G7`.",
  "cell.ambiguous-letter":
    "C’est une lettre {script, select, cyrillic {cyrillique} greek {grecque} other {étrangère}}, qui peut désigner deux colonnes. Utilise les lettres latines de A à {lastColumn}.",
  "cell.foreign-letter":
    "C’est une lettre {script, select, cyrillic {cyrillique} greek {grecque} other {d’un autre alphabet}}. Utilise les lettres latines de A à {lastColumn}.",
  "cell.several-cells": "Tire sur une seule case à la fois, comme `G7`.",
  "cell.no-such-column": "Cette colonne n’existe pas : les colonnes vont de A à {lastColumn}.",
  "cell.no-such-row": "Cette ligne n’existe pas : les lignes vont de 1 à {lastRow}.",
  "cell.outside-grid":
    "C’est hors de la grille : les colonnes vont de A à {lastColumn}, et les lignes de 1 à {lastRow}.",
  "fleet.too-many-ships": `Tu as donné ${counted("given", "navire")}, et c’est trop.`,
  "fleet.too-few-ships": `Tu as donné ${counted("given", "navire")}, et il manque le ${numbered("ship")}.`,
  "fleet.trailing-junk": "« {text} », après le dernier navire, n’est pas une position.",
  "fleet.unreadable": `« {text} » n’est pas une position pour le ${numbered("ship")}.`,
  "fleet.not-a-direction": `« {text} » n’est pas une direction pour le ${numbered("ship")}.`,
  "fleet.wrong-number": `Le ${numbered("ship")} fait ${counted("length", "case")}, pas {given}.`,
  "fleet.no-direction": `Il manque la direction du ${numbered("ship")}.`,
  "fleet.two-directions": `Le ${numbered("ship")} a deux directions.`,
  "fleet.runs-off-grid": `Le ${numbered("ship")} sort de la grille, qui s’arrête en {lastCell}.`,
  "fleet.diagonal": `Le ${numbered("ship")} est en diagonale, ce qui n’est pas permis.`,
  "fleet.wrong-length": `Le ${numbered("ship")} fait ${counted("length", "case")}, et celles que tu as données n’y correspondent pas.`,
  "fleet.wrong-name": `Tu as nommé un ${ship("named")} à la place du ${numbered("ship")}.`,
  "fleet.ambiguous": `La position du ${numbered("ship")} est ambiguë. Sépare les navires par des virgules, et donne pour chacun \`h\` ou \`v\` et sa case en haut à gauche, comme \`vg2\`.`,
  "fleet.example": "Donne `h` ou `v` et sa case en haut à gauche, comme `vg2`.",
  "fleet.needed": `Cette flotte a ${counted("count", "navire")} : {fleet}.`,
  "fleet.keep-order": "Garde cet ordre, ou nomme chaque navire.",
  "fleet.unchanged": "Ton placement n’a pas changé.",

  // The `words` theme, and alt text
  "words.ship": `${Ship} : {length, plural, =1 {{from}} other {de {from} à {to}}}{state, select, sunk {, coulé} picked {, choisi} hit {, touché en {cells}} other {}}.`,
  "words.untried": "Aucune case n’a été tentée.",
  "words.tried": "Cases tentées :",
  "words.row": "Ligne {row} : {columns}.",
  "words.hits": `${plural("count", "Touche")} à suivre : {cells}.`,
  "words.chosen": `${plural("count", "Case visée", "Cases visées")} : {cells}.`,
  "words.likeliest": "La case la plus probable était {cell}.",
};

/** French sets a space before ! ? : ; and inside « », at which a line must not break. `::` is ICU's own. */
const PUNCTUATION_SPACE = / (?=[!?;»]|:(?!:))|(?<=«) /g;

const vocabulary: Vocabulary = {
  Carrier: "porte-avions, porte-avion",
  Battleship: "cuirassé, cuirassés",
  Cruiser: "croiseur, croiseurs",
  Submarine: "sous-marin, sous-marins",
  Destroyer: "torpilleur, torpilleurs, contre-torpilleur, patrouilleur",
  right: "droite, à droite, est, à l’est, vers l’est, horizontale, horizontalement, à l’horizontale, couché",
  down: "bas, sud, au sud, verticale, verticalement, à la verticale, debout",
  left: "gauche, à gauche, ouest, à l’ouest, vers l’ouest",
  up: "haut, nord, au nord",
  to: "à, jusqu’à, jusqu’en",
  and: "et, puis, et puis",
  ignored: "le, la, les, un, mon, en, de, du, vers, depuis, à partir de, case, cases, ligne, colonne, taille",
};

export const french: Language = {
  name: "Français",
  locales: ["fr"],
  messages: Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, text.replace(PUNCTUATION_SPACE, "\u00a0")]),
  ) as Language["messages"],
  vocabulary,
};
