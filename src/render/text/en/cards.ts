/** The words in the pictures that players share. A figure's label stands under its number, in about 14 letters. */
export const cards = {
  "card.record": "Service record",
  "card.number": "{value, number}",
  "card.games": "{count, plural, one {game} other {games}}",
  "card.rating": "rating",
  "card.win-rate": "win rate",
  "card.won-of": "{won, number} of {played, number} won",
  "card.missiles": "{count, plural, one {missile} other {missiles}}",
  "card.par": "Admiral’s par",
  "card.streak": "day streak",
  "card.trail-alt": "Each missile, in the order fired: {results}",
  "card.result": "{result, select, miss {miss} hit {hit} other {sunk}}",
} as const;
