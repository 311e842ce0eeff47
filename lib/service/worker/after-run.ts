/** Called once a run's end is committed. A crash can skip them, so each has a sweep job that makes up for it. */
export const AFTER_RUN: ((runId: string) => Promise<void>)[] = [];
