import { DATABASE_NOW, db, type Queryable } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { keyedHash } from "@/lib/service/security/secrets";
import { SECOND } from "@/lib/service/time";

/** At most `limit` uses in a window that opens with the first. */
export interface Limit {
  key: string;
  limit: number;
  windowMs: number;
}

interface Usage {
  count: number;
  secondsLeft: number;
}

/** One statement, so that requests arriving together on several instances are each counted. */
async function countUse({ key, windowMs }: Limit, client: Queryable): Promise<Usage> {
  const hashedKey = keyedHash(key, "rate-limit");
  const [usage] = await client.$queryRaw<[Usage]>`
    INSERT INTO "RateLimit" AS old (key, count, "resetsAt")
    VALUES (${hashedKey}, 1, ${DATABASE_NOW} + make_interval(secs => ${windowMs / SECOND}))
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN old."resetsAt" <= ${DATABASE_NOW} THEN 1 ELSE old.count + 1 END,
      "resetsAt" = CASE WHEN old."resetsAt" <= ${DATABASE_NOW} THEN excluded."resetsAt" ELSE old."resetsAt" END
    RETURNING count, ceil(extract(epoch FROM "resetsAt" - ${DATABASE_NOW}))::int AS "secondsLeft"`;
  return usage;
}

function describeWait(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes <= 1) return "a minute";
  return minutes <= 90 ? `${minutes} minutes` : `${Math.ceil(minutes / 60)} hours`;
}

/** Counts a use, and says whether it is within the limit. */
export async function tryLimit(limit: Limit, client: Queryable = db()): Promise<boolean> {
  return (await countUse(limit, client)).count <= limit.limit;
}

/** Counts a use, and throws a 429 beyond the limit. Its message is `refusal`, followed by when to come back. */
export async function takeLimit(limit: Limit & { refusal: string }, client: Queryable = db()): Promise<void> {
  const { count, secondsLeft } = await countUse(limit, client);
  if (count > limit.limit)
    throw limitReached(`${limit.refusal} Try again in ${describeWait(secondsLeft)}.`, secondsLeft);
}

export function limitReached(message: string, secondsLeft: number): ServiceError {
  return new ServiceError(429, "rate_limited", message, { retryAfterSeconds: Math.max(1, secondsLeft) });
}
