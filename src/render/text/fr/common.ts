import { counted } from "../icu.ts";
import { Who, Ship, Ships, RULES } from "./grammar.ts";

export const common = {
  "commander.name": Who("commander"),
  "fleet.kind": `{count, plural, =1 {${Ship}} other {# ${Ships}}} ({length})`,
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
  "terms.first-salvo": "La toute première salve est réduite de moitié.",
};
