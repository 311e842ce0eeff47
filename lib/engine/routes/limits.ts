/** What a trial adds to a walk's time limit. No call is begun in the last third. */
export const TRIAL_LIMIT_MS = 120_000;
