import { hash } from "node:crypto";
import { below } from "../../game/random.ts";
import type { Style } from "../../game/terms.ts";
import { MINUTE } from "../../game/time.ts";
import type { HomeView } from "../../game/views/home.ts";
import type { Venue } from "../../store/records/games.ts";
import type { Post } from "../../store/records/messages.ts";
import type { Noticeboard } from "../../store/records/servers.ts";
import type { ActionContext } from "../core/app.ts";
import type { Delivery } from "../core/changes.ts";
import { type NewPost, owe } from "../core/outbox.ts";
import { setTimer, type Timer } from "../core/timers.ts";
import { daysIn } from "../settings/calendar.ts";
import { serverStyle } from "../settings/preferences.ts";
import { loadNoticeboard, noticeboardOf, saveNoticeboard } from "../settings/noticeboard.ts";
import { saveSettings, settingsIn } from "../settings/server-settings.ts";
import { homeView } from "./home-view.ts";

// The home message is the board of a server's noticeboard. It is posted once, and never again by itself.

type Home = NonNullable<Noticeboard["home"]>;

function removalOf(channelId: string, messageId: string | undefined): NewPost[] {
  return messageId ? [{ kind: "old-home", key: `${channelId}.${messageId}` }] : [];
}

/** Deletes the server's home message, if it has one, and with a `successor` posts another. */
export async function replaceHome(
  context: ActionContext,
  guildId: string,
  successor: { venue: Venue; locale: string } | undefined,
): Promise<void> {
  const { now, random } = context;
  const old = await noticeboardOf(context, guildId);
  const bare = owe(withoutHome(old), now, ...removalOf(old.venue.channelId, old.messages.boardId));
  if (!successor) return saveNoticeboard(context, bare);
  const { venue, locale } = successor;
  const key = `${venue.channelId}.${below(random, 2 ** 31)}`;
  const home = { key, locale, shownAt: now };
  await saveNoticeboard(context, owe({ ...bare, venue, home }, now, { kind: "home", key }));
}

/** For a home message that is gone, or could not be posted. */
export async function retireHome(context: ActionContext, record: Noticeboard): Promise<void> {
  saveSettings(context, record.id, { ...(await settingsIn(context.records, record.id)), home: undefined });
  await saveNoticeboard(context, withoutHome(record));
}

function withoutHome(record: Noticeboard): Noticeboard {
  return { ...record, home: undefined, messages: { posts: record.messages.posts } };
}

/** The job of the timer that `touchHome` sets. */
export async function oweRefresh(context: ActionContext, { guildId }: Timer): Promise<void> {
  const record = await loadNoticeboard(context, guildId);
  if (!record?.home) return;
  const { shownAt } = record.home;
  const dueAt = Math.max(context.now, shownAt + MINUTE);
  await saveNoticeboard(context, owe(record, context.now, { kind: "board", key: String(shownAt), dueAt }));
}

export async function composeHome(
  context: ActionContext,
  record: Noticeboard,
  { key }: Post,
): Promise<Delivery | undefined> {
  if (record.home?.key !== key) return undefined;
  const { view, style } = await viewToShow(context, record, record.home);
  return { kind: "announcement", view, style };
}

export async function composeRefresh(
  context: ActionContext,
  record: Noticeboard,
  { tries }: Post,
): Promise<Delivery | undefined> {
  const { id, venue, home, messages } = record;
  if (!home || !messages.boardId) return undefined;
  const { view, style, isNews } = await viewToShow(context, record, home);
  // An earlier try has noted as shown what may not be.
  if (!isNews && tries === 0) return undefined;
  const subject = { kind: "server", id } as const;
  return {
    kind: "board",
    update: {
      subject,
      view,
      style,
      revision: context.now,
      venue,
      messageId: messages.boardId,
      reposts: "never",
    },
  };
}

/** Makes a posted home message the board, unless it has been replaced on its way. */
export async function adoptHome(
  context: ActionContext,
  record: Noticeboard,
  { key, messageId }: Post,
): Promise<void> {
  if (record.home?.key !== key)
    return saveNoticeboard(context, owe(record, context.now, ...removalOf(key.split(".")[0]!, messageId)));
  if (messageId === undefined) return retireHome(context, record);
  await saveNoticeboard(context, { ...record, messages: { ...record.messages, boardId: messageId } });
}

export function composeRemoval({ key }: Post): Delivery {
  const [channelId, messageId = ""] = key.split(".");
  return { kind: "remove", channelId, messageId };
}

/** What the message should show now. That is noted as shown, and is looked at again when the day turns over. */
async function viewToShow(
  context: ActionContext,
  { id, venue }: Noticeboard,
  home: Home,
): Promise<{ view: HomeView; style: Style; isNews: boolean }> {
  const { day, endsAt } = await daysIn(context, id);
  setTimer(context, { at: endsAt, kind: "home", subject: id, guildId: id });
  const view = await homeView(context, id, venue, day);
  const style = serverStyle(await settingsIn(context.records, id), home.locale);
  const shown = hash("sha256", JSON.stringify([view, style]));
  const isNews = shown !== home.shown;
  if (isNews)
    await saveNoticeboard(context, {
      ...(await noticeboardOf(context, id)),
      home: { ...home, shown, shownAt: context.now },
    });
  return { view, style, isNews };
}
