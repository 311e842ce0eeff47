export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function ago(ms: number, now: Date = new Date()): Date {
  return new Date(now.getTime() - ms);
}

export function fromNow(ms: number, now: Date = new Date()): Date {
  return new Date(now.getTime() + ms);
}
