import type { Refusal, Trouble } from "../game/refusals.ts";
import { type PrivateScreen, privateScreen, text } from "./parts.ts";
import { refusalWords, TROUBLES } from "./refusals.ts";

// These have no emoji, so they suit either theme and need no look at the database.

const NOTICES = {
  "challenged-self":
    "You cannot challenge yourself. Name a friend, leave `opponent` out for an open challenge, or play `/battleship solo`.",
  "challenged-bot":
    "Other bots cannot play. Challenge a person, or play the computer with `/battleship solo`.",
  "challenged-in-bot-dm":
    "Nobody else can see this DM. Challenge a friend in a server, or in your DM with them once you have added this app to your account. Here you can play `/battleship solo`.",
  "not-a-moderator":
    "Only a moderator, with the Manage Messages permission, can end someone else's duel. To leave your own, use `/battleship resign`.",
  "duel-ended": "The duel is ended, and counts for nobody.",
  "challenge-declined": "You declined the challenge.",
  unknown: "This bot does not know that button or command. `/battleship show` brings back your game.",
  undelivered:
    "Discord would not take the bot's answer. Any move that you made is saved, and `/battleship show` brings back your game.",
  "one-moment": "One moment…",
  "share-hidden": "This server shows the app's messages to you alone, so nobody else can see that.",
  kept: "Nothing was erased.",
  forgotten:
    "Your games, statistics, ratings and settings are erased. Messages already posted stay in their channels.",
  "slow-without-channel":
    "The bot cannot post in this channel by itself, so a reminder comes only right after a move, and the board may fall behind. `/battleship show` always has the game as it stands.",
  "no-channel-access":
    "The bot lacks permission to post or edit in this channel, so the board may fall behind or be posted anew, and reminders may not arrive. Play on here: the game is safe. A moderator can give the bot View Channel and Send Messages.",
  "thread-locked":
    "This thread is locked, so the bot cannot keep the board up to date or send reminders. Play on here: the game is safe.",
  "replies-hidden":
    "This server shows the app's messages to you alone, so there is no public board and no reminder. Your opponent can accept and follow the duel with `/battleship show`, once they have added the app.",
  "open-challenge-hidden":
    "This server shows the app's messages to you alone, so nobody can see an open challenge. Name an `opponent`, who can then accept with `/battleship show`.",
} as const;

export type Notice = keyof typeof NOTICES;

const GOOD_NEWS: readonly Notice[] = ["duel-ended", "challenge-declined", "one-moment", "kept", "forgotten"];

export function notice(name: Notice): PrivateScreen {
  return privateScreen(GOOD_NEWS.includes(name) ? "quiet" : "warning", [text(NOTICES[name])]);
}

export function refusalNotice(refusal: Refusal): PrivateScreen {
  return privateScreen("warning", [text(refusalWords(refusal))]);
}

export function troubleNotice(trouble: Trouble): PrivateScreen {
  return privateScreen("warning", [text(TROUBLES[trouble])]);
}
