import { counted, ifYou, plural } from "../icu.ts";
import { ofWhom, does, ship, HIGHLIGHT } from "./grammar.ts";

export const review = {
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
};
