export const daily = {
  "daily.unranked":
    "{why, select, replayed {This hunt is unranked, because it was a second attempt at the same fleet.} late {This hunt is unranked, because it ended after its day was over.} other {This hunt is unranked, by a moderator's decision.}}",
  "recap.title": "Yesterday's hunt",
  "recap.turnout": "{day, date, day} · {count, plural, one {# player} other {# players}}",
  "recap.crown":
    "**{name}** takes the crown, with {count, plural, one {**#** missile} other {**#** missiles}}!",
  "recap.crown-shared":
    "The crown is shared, at {count, plural, one {**#** missile} other {**#** missiles}}!",
  "recap.unsunk": "The fleet got away: nobody sank it.",
  "recap.streak": "Server streak: **{days, plural, one {# day} other {# days}}**",
  "recap.invitation": "A new fleet is in hiding. You have one attempt.",
  "button.play": "Play",
} as const;
