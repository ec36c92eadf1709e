export const review = {
  "review.title": "Game review",
  "review.basis":
    "Your {count, plural, one {# shot} other {# shots}}, judged by what could be known before each.",
  "review.skill": "**Skill: {skill, number}** of 100",
  "review.skill-scale": "0 is firing at random; 100 is choosing as well as the Admiral.",
  "review.luck":
    "**Luck: {sign}{luck, number, ::.0} hits**, {fortune, select, lucky {lucky} unlucky {unlucky} other {about even}}",
  "review.promised":
    "The cells that you picked promised {expected, number, ::.0} hits, and you got {hits, number}.",
  "review.highlight":
    "{kind, select, luckiest {Luckiest hit} costliest {Costliest choice} other {Costly choice}}: shot {number} at {cell}",
  "review.moment":
    "{kind, select, luckiest {Luckiest hit} costliest {Costliest choice} other {Costly choice}}: shot {number}",
  "review.no-costly": "No costly choices.",
  "review.fired":
    "You fired at **{cell}**, a {chance, number, percent} chance, and {result, select, miss {missed} other {hit}}.",
  "review.was-best": "It was the best cell.",
  "review.best": "The best cell was **{cell}**, at {chance, number, percent}.",
  "review.key-best": "best",
  "review.key-yours": "yours",
  "review.key-heat": "unlikely to likely",
  "skill.trend":
    "Skill **{mean, number}** over {count, plural, one {# game} other {# games}}{trend, select, rising {, rising} falling {, falling} steady {, steady} other {}}",
  "skill.games": "By game, oldest first: {skills}",
} as const;
