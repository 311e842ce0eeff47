import type { WatchInterval } from "@/lib/service/database/generated/client";
import { DAY, HOUR } from "@/lib/service/time";

export const INTERVAL_MS: Record<WatchInterval, number> = { hourly: HOUR, six_hourly: 6 * HOUR, daily: DAY };

/** Its multiples fill an interval evenly, however many there are. Random places would bunch. */
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/** The journey's first start after `after`. Its starts never move, so an outage leaves no herd behind. */
export function nextStart(journeyNumber: number, interval: WatchInterval, after: Date): Date {
  const length = INTERVAL_MS[interval];
  const offset = Math.floor(((journeyNumber * GOLDEN_SHARE) % 1) * length);
  return new Date((Math.floor((after.getTime() - offset) / length) + 1) * length + offset);
}
