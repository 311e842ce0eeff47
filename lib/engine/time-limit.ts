import type { RunOptions } from "./options";

/** Runs `work` with a signal that also aborts when the time is up. */
export async function withTimeLimit<T>(
  what: string,
  limitMs: number,
  options: RunOptions,
  work: (limited: RunOptions) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(`${what} has ${limitMs / 1000} seconds, and they ran out.`), limitMs);
  try {
    return await work({
      ...options,
      signal: AbortSignal.any([limit.signal, ...(options.signal ? [options.signal] : [])]),
    });
  } finally {
    clearTimeout(timer);
  }
}
