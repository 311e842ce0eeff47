import { isHandlingInput } from "./input";
import { now } from "./natives";

interface Timer {
  /** When the first timer of its chain was set. */
  origin: number;
  depth: number;
  delay: number;
}

/** A timer that keeps setting the next one is a clock or a carousel, and not work that will end. */
const LONGEST_CHAIN = 4;
const MOST_REPEATS = 2;
const SHORTEST_ROUTINE_MS = 200;
const SLIDE_SHOW_MS = 2000;
const timers = new Map<number, Timer>();
const intervals = new Set<number>();
const repeats = new Map<string, number>();
let running: Timer | null = null;
let runningInterval: Omit<Timer, "depth"> | null = null;

/** A loop that awaits a promise between its timers has no chain, and shows by setting the same timer again. */
function isRoutine(handler: unknown, { depth, delay }: Timer): boolean {
  if (depth > LONGEST_CHAIN || (runningInterval?.delay ?? 0) >= SLIDE_SHOW_MS) return true;
  if (delay < SHORTEST_ROUTINE_MS || isHandlingInput()) return false;
  const key = `${delay} ${String(handler).slice(0, 60)}`;
  repeats.set(key, (repeats.get(key) ?? 0) + 1);
  return (repeats.get(key) ?? 0) > MOST_REPEATS;
}

export function trackTimers(): void {
  const { setTimeout: start, setInterval: repeat, clearTimeout: clear } = window;
  const trackedStart = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    if (typeof handler !== "function") return start(handler, delay);
    const timer = { origin: running?.origin ?? now(), depth: (running?.depth ?? 0) + 1, delay: Number(delay) || 0 };
    const id = start(() => {
      timers.delete(id);
      running = timer;
      try {
        handler.apply(window, args);
      } finally {
        running = null;
      }
    }, delay);
    if (!isRoutine(handler, timer)) timers.set(id, timer);
    return id;
  };
  const trackedRepeat = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    const origin = now();
    const tick = (work: TimerHandler & object) => (): void => {
      runningInterval = { origin, delay: Number(delay) || 0 };
      try {
        work.apply(window, args);
      } finally {
        runningInterval = null;
      }
    };
    const id = repeat(typeof handler === "function" ? tick(handler) : handler, delay);
    intervals.add(id);
    return id;
  };
  const trackedClear = (id: number): void => {
    timers.delete(id);
    intervals.delete(id);
    clear(id);
  };
  Object.assign(window, {
    setTimeout: trackedStart,
    setInterval: trackedRepeat,
    clearTimeout: trackedClear,
    clearInterval: trackedClear,
  });
}

/** Whether work that began from `since` on waits for a timer of at most `timerMs`. */
export function awaitsTimer(since: number, timerMs: number): boolean {
  return [...timers.values()].some(({ origin, delay }) => origin >= since && delay <= timerMs);
}

/** When the timer that is now running was first set; null outside any. */
export function runningTimerOrigin(): number | null {
  return (running ?? runningInterval)?.origin ?? null;
}

export function hasInterval(): boolean {
  return intervals.size > 0;
}
