import { type Ref, sortableTime } from "../../store/table.ts";
import { type TimerKind, timers } from "../../store/records/timers.ts";
import type { ActionContext } from "./app.ts";

export interface Timer {
  readonly at: number;
  readonly kind: TimerKind;
  /** What the job is about. It is part of a key, so it holds no colon. */
  readonly subject: string;
  readonly guildId: string;
}

export function timerRef({ at, kind, subject, guildId }: Timer): Ref<object> {
  return timers.at(sortableTime(at), kind, subject, guildId);
}

/** Setting one twice sets it once. Its job checks that there is still something to do. */
export function setTimer({ records }: ActionContext, timer: Timer): void {
  records.put(timerRef(timer), {});
}
