import { SHIP } from "./grammar.ts";

// A name here is a player's, "Computer 3" or "A former player", after the mark of their seat. It is never inflected.
// `names` is a list of `count` of them, and `cells` a list such as "D4, E4".

const POINTS = "{points, plural, one {# point} other {# points}}";

export const party = {
  "command.party": "Three to six players on one sea, all firing at once",

  "party.computer": "Computer {number}",
  "party.former": "A former player",
  "party.seat": "Player {number}, {name}",
  "party.you": "{name} (you)",

  "party.lobby-title": "Battleship party!",
  "party.pitch":
    "One sea, and everyone fires at once. A hit scores a point, and the last fleet afloat earns {bonus, number} more. There is nothing to place.",
  "party.host": "{name} (host)",
  "party.needs": "**{count, plural, one {# more player is} other {# more players are}} needed.**",
  "party.can-start": "**Ready to start**, with room for {count, number} more.",
  "party.full": "**Full, and ready to start.**",
  "party.lobby-deadline": "Start by {time}",
  "party.hosting": "**You're the host.** Press Start once your friends are in, or add computers.",
  "party.joined": "**You're in!** Your ships appear here when {name} starts the game.",
  "party.button-join": "Join",
  "party.button-leave": "Leave",
  "party.button-computer": "Add computer",
  "party.button-start": "Start",
  "party.button-stay": "Stay",

  "party.begin": "Battle stations!",
  "party.dealt": "Each fleet: {fleet}.",
  "party.round": "Round {round, number}",
  "party.round-sunk": "Round {round, number}: {count, plural, one {a ship goes} other {# ships go}} down!",
  "party.round-hit": "Round {round, number}: {count, plural, one {a hit} other {# hits}}!",
  "party.round-miss": "Round {round, number}: only splashes",
  "party.hit": "{names} {count, plural, one {hits} other {hit}} {owner} at {cells}",
  "party.sunk": `{names} {count, plural, one {sinks} other {sink}} {owner}'s ${SHIP("ship")} at {cells}!`,
  "party.wiped-out": "{name} has no ships left.",
  "party.misses": "{count, plural, one {Miss} other {Misses}}: {cells}",
  "party.points": POINTS,
  "party.score": "{points, plural, one {# pt} other {# pts}}",
  "party.afloat": "{cells, plural, =0 {sunk} other {# left}}",
  "party.cells-left": "{cells, plural, =0 {fleet sunk} one {# ship cell left} other {# ship cells left}}",
  "party.resigned": "resigned",
  "party.standings":
    "{theme, select, words {Standings} text {Points, and ship cells left} other {Standings · ❤️ ship cells left}}",
  "party.key": "A hit shows the mark of whoever owns the ship.",
  "party.choosing": "**Round {round, number}:** everyone picks a cell.",
  "party.no-panel": "If you cannot see your ships, press My fleet.",
  "party.reminder": "If your game looks stuck, press **My fleet**.",
  "party.words-ship": "Player {number}, {ship}",
  "party.words-own-ship": "Your {ship}",
  "party.words-hits": "Player {number} is hit at {cells}.",

  // These stand under the sea on a phone, so keep them short.
  "party.how": "The ships you see are yours. Find the others!",
  "party.you-missed": "You missed at {cell}",
  "party.you-hit": "You hit at {cell}! +1",
  "party.you-sank": `You sank a ${SHIP("ship")} at {cell}! +1`,
  "party.you-were-hit": "You were hit at {cells}",
  "party.you-lost": "You lost {count, plural, one {a ship} other {# ships}}!",
  "party.other-hits": "Others hit: {hits}",
  "party.you-are-sunk": "Your fleet is sunk. Keep firing!",
  "party.late": "Too late: that shot was random.",
  "party.away": "Your shots are random until you fire.",
  "party.your-turn": "**Your turn**",
  "party.aimed": "Aimed at {cell}.",
  "party.waiting": "Waiting for others",
  "party.place": `You're {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number} · ${POINTS}`,
  "party.watching": "You have resigned. The others play on.",

  "party.wins": "{names} {count, plural, one {wins} other {share the win}}!",
  "party.podium-title": "{count, plural, one {We have a winner!} other {A shared win!}}",
  "party.rounds": "After {count, plural, one {# round} other {# rounds}}",
  "party.survivor": "{name} has the last fleet afloat: +{bonus, number} points.",
  "party.no-survivor": "No fleet is left afloat.",
  "party.tiebreak": "Tied on points, so whoever has more ship cells left wins.",
  "party.given-up": "Too many players resigned to go on.",
  "party.you-won": "**You won!**",
  "party.you-placed":
    "**You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number}.**",
  "party.closed":
    "{reason, select, expired {Nobody started the party, so it has expired} moderated {A moderator ended this party} locked {The thread was locked, so this party cannot go on} gone {This party's channel is gone} other {Everyone left the party}}",
  "party.nobody-fired": "Nobody fired, so nobody wins",
  "party.moderated-by": "{name}, a moderator, ended this party",
  "party.open-another": "Open another with `/battleship party`.",

  "party.leave-title": "Leave this party?",
  "party.resign": "Your ships stay on the sea, but you stop firing, and finish behind everyone who plays on.",

  "party.refusal.cell-spent": "Someone has already fired at {cell}. Pick another cell.",
  "party.refusal.not-accepted": "The party has not started yet.",
  "party.refusal.nothing-to-place": "In a party your ships are placed for you.",
  "party.refusal.already-dueling":
    "You're already in this party. Finish or resign it first, or use another channel or thread.",
  "party.refusal.stale": "That round had already landed.",
  "party.refusal.resigned": "You resigned, so you can't fire.",
  "refusal.party-started": "That party has already started. Open another with `/battleship party`.",
  "refusal.party-closed": "That party is over. Open another with `/battleship party`.",
  "refusal.not-in-party": "You are not in this party.",
  "notice.party-hidden":
    "This server shows the app's messages to you alone, so nobody can see this party or join it. You can still play it against computers.",
  "notice.party-ended": "You ended the party. It counts for nobody.",
  "notice.party-left": "You left the party.",
} as const;
