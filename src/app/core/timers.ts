import type { RecapView } from "../../game/views/standings.ts";
import type { Style } from "../../game/terms.ts";
import type { TournamentView } from "../../game/views/tournament.ts";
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

/** A public message that belongs to no game. It is posted once, and never edited. */
export interface Post {
  readonly channelId: string;
  readonly style: Style;
  readonly view: RecapView | TournamentView;
}

export function timerRef({ at, kind, subject, guildId }: Timer): Ref<{ sentAt?: number | undefined }> {
  return timers.at(sortableTime(at), kind, subject, guildId);
}

/** Setting one twice sets it once. Its job checks that there is still something to do. */
export function setTimer({ records }: ActionContext, timer: Timer): void {
  records.put(timerRef(timer), {});
}
