import { counted } from "../icu.ts";
import { numbered } from "./grammar.ts";

export const refusals = {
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
  "refusal.nothing-to-place": "Dans cette partie, tu n’as pas de flotte à placer. Tire !",
  "refusal.too-early-to-claim":
    "Tu ne peux réclamer la victoire que si le délai de ton adversaire est écoulé.",
  "refusal.not-finished": "Cette partie n’est pas encore terminée.",
  "refusal.nothing-to-review": "Il n’y a rien à analyser dans cette partie.",
  "refusal.nothing-to-share": "Il n’y a aucun résultat à partager.",
  "refusal.own-challenge": "C’est ton propre défi. Attends une réponse, ou appuie sur Annuler.",
  "refusal.not-invited":
    "Seule la personne défiée peut répondre. Lance ton duel avec `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Ton adversaire t’a déjà lancé un défi dans {channel}. Accepte-le là-bas.",
  "refusal.played-elsewhere": "Cette partie s’est jouée dans {channel}. Demande ta revanche là-bas.",
  "refusal.not-challenger": "Seule la personne qui a lancé ce défi peut l’annuler.",
  "refusal.challenge-taken": "Ce défi a déjà été accepté.",
  "refusal.challenge-closed": "Ce défi n’est plus ouvert.",
  "refusal.already-dueling":
    "Tu joues déjà ce duel ici. Termine-le ou abandonne d’abord, ou va dans un autre salon ou fil.",
  "refusal.opponent-forgotten": "Ton adversaire a effacé ses données : il n’y a plus personne à défier.",
  "refusal.daily-played": "Tu as déjà utilisé ton seul essai du jour.",
  "refusal.no-duel-to-end": "Ce joueur n’a ni duel, ni mêlée, ni défi ouvert dans ce salon.",
  "refusal.own-duel":
    "Tu ne peux pas mettre fin à ta propre partie, même après un abandon. Abandonne avec `/battleship resign`, ou demande à quelqu’un d’autre de la modération.",
  "refusal.host-first": "L’hôte peut lancer la mêlée maintenant, et les autres à partir de {time}.",
  "refusal.not-host": "Seul l’hôte de la mêlée peut faire cela.",
  "refusal.party-full": `Cette mêlée est complète, avec ${counted("max", "joueur")}. Ouvres-en une autre avec \`/battleship party\`.`,
  "refusal.party-too-small": `Il faut au moins ${counted("min", "joueur")} pour une mêlée. Attends des amis, ou appuie sur Ajouter un ordi.`,
  "refusal.no-last-fleet": "Tu n’as encore jamais placé de flotte avec ces règles.",
  "refusal.fleet-in-play": "Elle sert dans un autre duel, dont la fin la montrerait.",
  "refusal.own-ship": "Ton propre navire est en {cell}. Choisis une autre case.",
  "refusal.cell-repeated": "Ta salve vise deux fois {cell}.",
  "refusal.salvo-size": `Ce tour demande ${counted("allowed", "case")}, et cela en ferait {given}.`,
  "refusal.cell-spent":
    "{mark, select, miss {Tu as déjà tiré en {cell}, dans l’eau.} hit {Tu as déjà tiré en {cell}, et touché.} sunk {{cell} fait partie d’un navire que tu as déjà coulé.} other {{cell} est forcément vide.}} Choisis une autre case.",
  "refusal.too-fast": "Cela fait trop de publications d’affilée. Prochain essai : {time}.",
  "clash.overlap": `Le ${numbered("ship")} croise le ${numbered("second")} en {cell}.`,
  "clash.touch": `Le ${numbered("ship")} touche le ${numbered("second")} en {cell}. Aucun contact n’est permis, même en diagonale.`,
  "refusal.last-game-over":
    "Ta dernière partie ici est finie, ce tir n’est donc pas parti. Le prochain ira à celle-ci.",
  "refusal.other-game-waits":
    "Cette partie t’attend aussi, ce tir n’est donc pas parti. Le prochain ira ici.",
  "refusal.which-game":
    "Tu as plusieurs parties ici. Ouvre la bonne depuis `/battleship games`, puis retape ta commande.",
  "refusal.which-duel": "Ce joueur a plusieurs duels ou défis ici. Indique aussi `opponent`.",
  "refusal.attack-over": "Tu as déjà coulé toute la flotte. À ton adversaire de jouer.",
  "refusal.challenger-busy": "L’auteur du défi joue une autre partie ici. Accepte quand elle sera finie.",
  "refusal.already-slow-dueling":
    "Tu as déjà un duel lent avec cette personne. Finis-le d’abord, ou lance un défi avec `pace:live`.",
  "refusal.second-slow-duel": "Vous avez déjà un duel lent, celui-ci reste donc en direct.",
  "refusal.too-many-duels":
    "Tu as déjà {most, number} duels lents ici. `/battleship games` les liste : finis-en un d’abord.",
  "refusal.rival-has-too-many-duels":
    "Ton adversaire a déjà {most, number} duels lents ici, et doit d’abord en finir un.",
  "refusal.too-many-challenges":
    "Tu as déjà {most, number} défis sans réponse ici. Annules-en un depuis `/battleship games`.",
};
