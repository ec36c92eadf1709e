import { TheShip, theShip } from "./grammar.ts";

export const refusals = {
  "refusal.game-over": "This game is over.",
  "refusal.still-placing": "The battle has not begun: both fleets must be ready first.",
  "refusal.already-ready": "Your fleet is ready, and can no longer move.",
  "refusal.off-grid": "That cell is outside the grid.",
  "refusal.stale": "That button was out of date, so it did nothing. This is the game as it stands.",
  "refusal.no-game":
    "You have no game in this channel. `/battleship games` lists the ones you have elsewhere, and `/battleship challenge` or `/battleship solo` starts one.",
  "refusal.game-gone":
    "That game is no longer stored. Games are deleted after {days, plural, one {# idle day} other {# idle days}}, or on request.",
  "refusal.not-a-player":
    "You are not playing in this game. Start your own with `/battleship challenge` or `/battleship solo`.",
  "refusal.not-accepted": "The battle has not begun: nobody has accepted your challenge yet.",
  "refusal.nothing-to-place": "There is no fleet of yours to place in this game. Just fire!",
  "refusal.too-early-to-claim": "You can claim the win only when your opponent has run out of time.",
  "refusal.not-finished": "That game is not finished yet.",
  "refusal.nothing-to-review": "That game has nothing to review.",
  "refusal.nothing-to-share": "There is no result to share.",
  "refusal.own-challenge": "This is your own challenge. Wait for an answer, or press Cancel.",
  "refusal.not-invited":
    "Only the player who was challenged can answer. Start your own duel with `/battleship challenge`.",
  "refusal.challenged-elsewhere": "Your opponent has already challenged you in {channel}. Accept it there.",
  "refusal.played-elsewhere": "That game was played in {channel}. Ask for a rematch there.",
  "refusal.not-challenger": "Only the challenger can cancel this challenge.",
  "refusal.challenge-taken": "That challenge has already been accepted.",
  "refusal.challenge-closed": "That challenge is no longer open.",
  "refusal.already-dueling":
    "You already have this duel here. Finish or resign it first, or use another channel or thread.",
  "refusal.opponent-forgotten": "Your opponent has erased their data, so there is nobody to challenge again.",
  "refusal.daily-played": "You have had your one attempt for today.",
  "refusal.no-duel-to-end": "That player has no duel, party or open challenge in this channel.",
  "refusal.own-duel":
    "You cannot end a game that you are playing in, or have resigned from. Use `/battleship resign` to give up, or ask another moderator.",
  "refusal.host-first": "The host can start the party now, and any of its players from {time}.",
  "refusal.not-host": "Only the party's host can do that.",
  "refusal.party-full":
    "This party is full, with {max, plural, one {# player} other {# players}}. Start another with `/battleship party`.",
  "refusal.party-too-small":
    "A party needs at least {min, plural, one {# player} other {# players}}. Wait for friends, or press Add computer.",
  "refusal.no-last-fleet": "You haven't played these rules before, so there is no earlier layout.",
  "refusal.fleet-in-play": "That layout is in another duel, whose ending would show it.",
  "refusal.own-ship": "Your own ship is at {cell}. Pick another cell.",
  "refusal.cell-repeated": "Your salvo names {cell} twice.",
  "refusal.salvo-size":
    "This turn takes {allowed, plural, one {# cell} other {# cells}}, and that would be {given}.",
  "refusal.cell-spent":
    "{mark, select, miss {You already fired at {cell}, and missed.} hit {You already fired at {cell}, and hit.} sunk {{cell} is part of a ship you already sank.} other {{cell} is known to be empty.}} Pick another cell.",
  "refusal.too-fast": "That's too many posts in a row. Try again at {time}.",

  "clash.overlap": `${TheShip("ship")} crosses ${theShip("second")} at {cell}.`,
  "clash.touch": `${TheShip("ship")} touches ${theShip("second")} at {cell}. Ships may not touch, even at a corner.`,
  "refusal.last-game-over":
    "Your last game here is over, so that shot was not fired. The next one goes to this game.",
  "refusal.other-game-waits":
    "This game is waiting for you too, so that shot was not fired. The next one goes here.",
  "refusal.which-game":
    "You have several games here. Open the one you mean from `/battleship games`, then type again.",
  "refusal.which-duel": "That player has several duels or challenges here. Name the `opponent` too.",
  "refusal.attack-over": "You have sunk the whole fleet already. The rest is up to your opponent.",
  "refusal.challenger-busy": "The challenger is in another game here. Accept once that one is over.",
  "refusal.already-slow-dueling":
    "You two already have a slow duel. Finish it first, or challenge with `pace:live`.",
  "refusal.second-slow-duel": "You two already have a slow duel, so this one stays live.",
  "refusal.too-many-duels":
    "You have {most, number} slow duels here already. `/battleship games` lists them: finish one first.",
  "refusal.rival-has-too-many-duels":
    "Your opponent has {most, number} slow duels here already, and must finish one first.",
  "refusal.too-many-challenges":
    "You have {most, number} unanswered challenges here already. Cancel one from `/battleship games` first.",
} as const;
