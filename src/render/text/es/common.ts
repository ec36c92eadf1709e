import { counted } from "../icu.ts";
import { Who, Ship, Ships, RULES } from "./grammar.ts";

export const common = {
  "commander.name": Who("commander"),
  "fleet.kind": `{count, plural, =1 {${Ship}} other {# ${Ships}}} ({length})`,
  "rules.title": `${RULES} {size}×{size}`,
  "rules.fleet": "{fleet}.",
  "rules.one-hit-sinks": "Un acierto hunde el barco y da un punto.",
  "rules.no-touching": "Los barcos no se tocan, ni en diagonal.",
  "rules.marks-water": "Se marca el agua junto a los hundidos.",
  "terms.extra-shot": "quien acierta repite",
  "terms.salvo": "salva",
  "terms.salvo-explained": "Cada turno, un tiro por cada barco tuyo a flote.",
  "terms.blitz-explained": `Tienes ${counted("seconds", "segundo")} por turno.`,
  "terms.pace": "{pace, select, live {en vivo} blitz {ritmo blitz} other {ritmo lento}}",
  "terms.level": "nivel {level, select, easy {fácil} normal {normal} hard {difícil} other {almirante}}",
  "record.marksmanship": `${counted("shots", "tiro")} · {accuracy, number, percent} de puntería`,
  "record.totals": `${counted("played", "partida")} · {won, number}\u00a0V · {lost, number}\u00a0D`,
  "record.season-points":
    "{points, plural, one {**+#** punto de temporada} other {**+#** puntos de temporada}}",
  "button.back": "Volver",
  "button.cancel": "Cancelar",
  "button.next": "Siguiente",
  "button.previous": "Anterior",
  "button.refresh": "Actualizar",
  "button.resign": "Rendirse",
  "button.share": "Publicar",
  "button.play-computer": "Contra la máquina",
  "terms.first-salvo": "La primera salva de todas es la mitad.",
};
