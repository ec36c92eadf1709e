import { ship, Who, Whose, whose } from "./grammar.ts";

const HIGHLIGHT =
  "{kind, select, luckiest {Luckiest hit} costliest {Costliest choice} other {Costly choice}}";

/** Each page must fit on a phone, a shot's with its grid. */
export const review = {
  "review.title": "Game review",
  "review.shots": `**${Whose("player")} {count, plural, one {# shot} other {# shots}}**`,
  "review.skill": "**Skill: {skill, number}**/100",
  "review.skill-scale":
    "Skill 0 is firing at random. 100 is choosing like the Admiral, the computer's strongest level.",
  "review.luck":
    "**Luck: {sign}{luck, number, ::.0} hits**, {fortune, select, lucky {lucky} unlucky {unlucky} other {about even}}",
  "review.promised": "Expected hits: {expected, number, ::.0}. Actual: {hits, number}.",
  "review.hiding": `**${Whose("player")} fleet: {grade, select, known {known to the Admiral} well {well hidden} poorly {easy to find} other {fairly well hidden}}**`,
  "review.hiding-shots": `The Admiral sinks it in about {shots, plural, one {# shot} other {# shots}}, and a shuffled fleet in {usual, number}. The ${ship("ship")} lasts longest.`,
  "review.shuffle": "Shuffle your fleet before the next game.",
  "review.highlight": `${HIGHLIGHT}: {cell}`,
  "review.no-costly": "No costly choices.",

  "review.moment": HIGHLIGHT,
  "review.shot": "Shot {number} of {count}",
  "review.fired": `${Who("player")} fired at **{cell}** and {result, select, miss {missed} hit {hit} other {sank a ship}}.`,
  "review.chance": "Its chance was {chance, number, percent}.",
  "review.chance-without-memory": "Without its memory, the chance was {chance, number, percent}.",
  "review.was-best": "It was one of the best cells.",
  "review.best": "**{cell}** had {chance, number, percent}.",
  "review.sound": "It was still a sound choice, since it saves shots later.",
  "review.no-figure": "This grid was too crowded to work out the odds.",
  "review.shot-in-salvo": "Shot {number} of {count} · salvo {cells}",
  "review.known": `What ${whose("player")} shots had shown`,

  "reason.only-way": "The ship hit at {hit} could only go on at {best}.",
  "reason.must-cover": "Whichever way it lay, the ship hit at {hit} had to cover {best}.",
  "reason.only-place": `Every place left for the ${ship("ship")} covered {best}.`,
  "reason.no-fit": "No remaining ship fitted at {cell}. Count the open cells round it first.",
  "reason.would-touch": "A ship at {cell} would have touched another, which these rules forbid.",
  "reason.line": "{best} continued a line of hits. Follow a line until the ship sinks.",
  "reason.near-hit":
    "{best} was next to the hit at {hit}. Finish off a damaged ship before looking for another.",
  "reason.damaged-room": "The ship hit at {hit} had more ways to run through {best} than through {cell}.",
  "reason.room": `The ${ship("ship")} fitted {ways, plural, one {# way} other {# ways}} at {best}, and {ownWays, number} at {cell}. Search where there is most room.`,
  "reason.more-fleets": "More possible layouts had a ship on {best} than on {cell}.",

  "review.key-best": "best",
  "review.key-fired": "fired",
  "review.key-heat": "unlikely to likely",
  "review.key-picture": "Star: best choice · larger tile: likelier",
  "review.go-summary": "Summary",
  "review.go-shot": "Shot {number}: {cell}",
  "button.other-side": "Other side",

  "recall.fleet": "The Admiral knew this fleet from an earlier game.",
  "recall.habits": "The Admiral has learnt where you like to hide.",
  "recall.search": "The Admiral hid a ship where you look last.",

  "skill.trend":
    "Skill **{mean, number}** over {count, plural, one {# game} other {# games}}{trend, select, rising {, rising} falling {, falling} steady {, steady} other {}}",
  "skill.games": "{kind}: {skills}",
  "skill.kind":
    "{rules, select, quick {Quick} classic {Classic} armada {Armada} hunt {Hunts} other {Sea battle}}",
  "skill.salvo": "{kind} salvo",
} as const;
