import { db } from "@/lib/service/database/client";

/** Forgets lapsed sessions and links, and with them the addresses of people who never signed in. */
export async function sweepExpiredLinks(now: Date = new Date()): Promise<void> {
  await db().session.deleteMany({ where: { expires: { lt: now } } });
  await db().verificationToken.deleteMany({ where: { expires: { lt: now } } });
  await db().claimLink.deleteMany({ where: { expiresAt: { lt: now } } });
}
