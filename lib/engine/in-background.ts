/** For work that may never be awaited: closing the session cancels it, and that is no error. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => null);
  return work;
}
