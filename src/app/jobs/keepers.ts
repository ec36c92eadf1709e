import { type ActionContext, type App, type Saved, transact } from "../core/app.ts";
import type { Subject } from "../core/changes.ts";
import type { Keeper, SubjectRecord } from "../core/subjects.ts";
import { gameKeeper } from "../play/keeper.ts";
import { tournamentKeeper } from "../tournaments/keeper.ts";
import { serverKeeper } from "../server/keeper.ts";

export const KEEPERS: Readonly<Record<Subject["kind"], Keeper>> = {
  game: gameKeeper,
  tournament: tournamentKeeper,
  server: serverKeeper,
};

/** Runs `body` on a subject's record, in its turn. `value` is absent if the record is gone. */
export function withSubject<T>(
  app: App,
  { kind, id }: Subject,
  body: (context: ActionContext, keeper: Keeper, record: SubjectRecord) => Promise<T>,
): Promise<Saved<{ value: T | undefined }>> {
  return transact(app, id, async (context) => {
    const record = await KEEPERS[kind].load(context, id);
    return { value: record && (await body(context, KEEPERS[kind], record)) };
  });
}
