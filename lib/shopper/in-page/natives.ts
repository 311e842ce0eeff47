// Taken before any of the store's scripts can replace them, and before we wrap them ourselves.
export const now: () => number = Date.now;
export const startTimer: typeof window.setTimeout = window.setTimeout.bind(window);
export const stopTimer: typeof window.clearTimeout = window.clearTimeout.bind(window);
const requestIdle: typeof window.requestIdleCallback = window.requestIdleCallback.bind(window);
const requestFrame: typeof window.requestAnimationFrame = window.requestAnimationFrame.bind(window);
const stringify = JSON.stringify;

/** Resolves once the page has worked off its queued tasks, however loaded the machine is. */
export function untilIdle(): Promise<void> {
  // Chromium may begin no idle period until the next frame, which a still page never asks for.
  const nudge = startTimer(() => requestFrame(() => undefined), 15);
  return new Promise<void>((resolve) => requestIdle(() => resolve(), { timeout: 500 })).then(() => stopTimer(nudge));
}

/** A frame that is out of sight is never painted, so the wait has a limit. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestFrame(() => resolve());
    startTimer(resolve, 100);
  });
}

/** Old libraries give every array a `toJSON` that turns it into a string. */
export function toJson(value: unknown): string {
  const added = Object.getOwnPropertyDescriptor(Array.prototype, "toJSON");
  if (added) Reflect.deleteProperty(Array.prototype, "toJSON");
  const json = stringify(value ?? null);
  if (added) Object.defineProperty(Array.prototype, "toJSON", added);
  return json;
}
