export const daily = {
  "daily.unranked":
    "{why, select, replayed {This one is unranked, because it was a second attempt at the same fleet.} late {This attempt is unranked, because it ended after its day was over.} other {This attempt is unranked, by a moderator's decision.}}",
  "daily.streak": "Streak: **{days, plural, one {# day} other {# days}}**",
  "daily.next": "Next daily puzzle: {time}",
  "recap.title": "Yesterday's puzzle",
  "recap.hunt-title": "Yesterday's hunt",
  "recap.turnout": "{day, date, day} · {count, plural, one {# player} other {# players}}",
  "recap.crown": "**{name}** takes the crown!",
  "recap.crown-shared": "The crown is shared!",
  "recap.unsunk": "The fleet got away: nobody sank it.",
  "recap.streak": "Server streak: **{days, plural, one {# day} other {# days}}**",
  "recap.invitation": "A new fleet is in hiding. You have one attempt.",
  "button.play": "Play",
  "button.play-daily": "Play today's puzzle",
} as const;
