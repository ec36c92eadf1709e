/** The run of dailies won that ends on `day`. */
export interface Run {
  readonly day: number;
  readonly length: number;
  readonly best: number;
  /** The first day lost since then. Winning that very day, in another server, makes up for it. */
  readonly lostOn?: number | undefined;
  /** The run before `day`, if a day lies between them. That one may yet be won, in a server further west. */
  readonly earlier?: Omit<Run, "earlier"> | undefined;
}

export type IsExcused = (day: number) => boolean;

/** Whether a win on `day` would add to the run. */
function reaches(run: Run, day: number, isExcused: IsExcused): boolean {
  if (run.lostOn !== undefined && run.lostOn < day) return false;
  for (let missed = run.day + 1; missed < day; missed++) if (!isExcused(missed)) return false;
  return true;
}

/** A day is won once, in whichever server. */
export function afterWin(run: Run | undefined, day: number, isExcused: IsExcused): Run {
  if (run && day < run.day && (run.earlier || run.length === 1)) {
    const joined = afterWin(afterWin(run.earlier, day, isExcused), run.day, isExcused);
    return { ...joined, best: Math.max(joined.best, run.best), lostOn: run.lostOn };
  }
  if (run && day <= run.day) return run;
  const length = (run && reaches(run, day, isExcused) ? run.length : 0) + 1;
  const lostOn = run?.lostOn !== undefined && run.lostOn > day ? run.lostOn : undefined;
  const earlier = run && day > run.day + 1 ? { ...run, earlier: undefined } : undefined;
  return { day, length, best: Math.max(run?.best ?? 0, length), lostOn, earlier };
}

export function afterLoss(run: Run | undefined, day: number): Run | undefined {
  return run && day > run.day ? { ...run, lostOn: Math.min(day, run.lostOn ?? day) } : run;
}

export function streakOn(run: Run | undefined, today: number, isExcused: IsExcused): number {
  return run && run.lostOn === undefined && reaches(run, today, isExcused) ? run.length : 0;
}
