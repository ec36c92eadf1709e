import { alarms, type Venue } from "../../store/records/games.ts";
import type { Messages, Post } from "../../store/records/messages.ts";
import { type Ref, sortableTime } from "../../store/table.ts";
import type { ActionContext } from "./app.ts";
import type { Change, Delivery, Report, Subject } from "./changes.ts";
import { dueAt } from "./outbox.ts";

/** What the record of every subject has. */
export interface SubjectRecord {
  readonly id: string;
  readonly venue: Venue;
  readonly messages: Messages;
  /** The time under which `alarms` lists it. */
  readonly wakeAt?: number | undefined;
}

/** All that the scheduler and the outbox need to know of one kind of subject. */
export interface Keeper<Stored extends SubjectRecord = SubjectRecord> {
  load(context: ActionContext, id: string): Promise<Stored | undefined>;
  /** It must go through `withAlarm`. */
  save(context: ActionContext, record: Stored): Promise<unknown>;
  /** Does and saves whatever its time has come for, which may be nothing. */
  wake?(context: ActionContext, record: Stored): Promise<void>;
  /** Its live messages, as it now stands. */
  describe(context: ActionContext, record: Stored): Promise<Change>;
  /** Chooses a post's words, as it is about to be sent. */
  compose(context: ActionContext, record: Stored, post: Post): Promise<Delivery | undefined>;
  /** Saves what follows from a post that is done, and is no longer in `record`. */
  delivered?(context: ActionContext, record: Stored, post: Post): Promise<unknown>;
  /** Saves what a report means, unless it means the same for every kind. */
  hear?(context: ActionContext, record: Stored, report: Report): Promise<unknown>;
}

function alarmOf({ id, venue }: SubjectRecord, time: number): Ref<Subject["kind"]> {
  return alarms.at(sortableTime(time), id, venue.guildId ?? "");
}

export function withoutAlarm<Stored extends SubjectRecord>(
  { records }: ActionContext,
  record: Stored,
): Stored {
  if (record.wakeAt !== undefined) records.delete(alarmOf(record, record.wakeAt));
  return { ...record, wakeAt: undefined };
}

/**
 * For a record that is about to be saved: has it woken by `stepAt` or its next post, and has posts that are due sent.
 * An alarm is only brought forward. One that rings early is set again, so most moves write one row.
 */
export function withAlarm<Stored extends SubjectRecord>(
  context: ActionContext,
  kind: Subject["kind"],
  record: Stored,
  stepAt: number,
): Stored {
  const { id, venue, messages } = record;
  const postAt = Math.min(...messages.posts.map(dueAt));
  if (postAt <= context.now) context.changes.push({ subject: { kind, id }, venue, hasPostsDue: true });
  const wakeAt = Math.min(stepAt, postAt);
  if (wakeAt >= (record.wakeAt ?? Infinity)) return record;
  withoutAlarm(context, record);
  context.records.add(alarmOf(record, wakeAt), kind);
  return { ...record, wakeAt };
}
