import { db } from "@/lib/service/database/client";
import type { User } from "@/lib/service/database/generated/client";
import { takeLimit } from "@/lib/service/limits/take";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { ago, HOUR, MINUTE } from "@/lib/service/time";
import { unauthenticated } from "@/lib/service/viewers/viewer";

/** The key's user. Each call counts against the key's own limit. */
export async function authenticateKey(secret: string): Promise<User> {
  const key = await db().apiKey.findUnique({ where: { hash: hashToken(secret) }, include: { user: true } });
  if (!key) throw unauthenticated("invalid_api_key", "That API key is not known, or it has been revoked.");
  const limit = settings().API_KEY_REQUESTS_PER_HOUR;
  const refusal = `This API key has made its ${limit} requests for the hour.`;
  await takeLimit({ key: `api-key:${key.id}`, limit, windowMs: HOUR, refusal });
  if (!key.lastUsedAt || key.lastUsedAt < ago(MINUTE)) {
    await db().apiKey.updateMany({ where: { id: key.id }, data: { lastUsedAt: new Date() } });
  }
  return key.user;
}
