export const cards = {
  "card.record": "Dienstakte",
  "card.number": "{value, number}",
  "card.games": "{count, plural, one {Spiel} other {Spiele}}",
  "card.rating": "Wertung",
  "card.win-rate": "Siegquote",
  "card.won-of": "{won, number} von {played, number} gewonnen",
  "card.missiles": "{count, plural, one {Rakete} other {Raketen}}",
  "card.par": "beim Admiral",
  "card.streak": "Tagesserie",
  "card.trail-alt": "Alle Raketen der Reihe nach: {results}",
  "card.result": "{result, select, miss {Wasser} hit {Treffer} other {versenkt}}",
};
