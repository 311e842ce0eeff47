import { MAX_URL_LENGTH } from "@/lib/consent/store-address";

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  urlLength: MAX_URL_LENGTH,
  redirects: 10,
  robotsRedirects: 5,
  connectMs: 10_000,
  requestMs: 15_000,
  secondTryPauseMs: 1000,
  crawlDelayMs: 2000,
  headerBytes: 256 * 1024,
  /** A little more than the 500 KiB that count, so that the parser can tell a cut line from a whole one. */
  robotsBytes: 512 * 1024,
  pageBytes: 15 * MEGABYTE,
  requestsAtOnce: 4,
  scanRequests: 20,
};
export type Limits = typeof LIMITS;
