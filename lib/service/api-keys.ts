import { z } from "zod";
import { db, lock, transaction } from "@/lib/service/database/client";
import type { ApiKey, User } from "@/lib/service/database/generated/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { isId, newId } from "@/lib/service/ids";
import { takeLimit } from "@/lib/service/limits";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { ago, HOUR, MINUTE } from "@/lib/service/time";
import { type Member, unauthenticated } from "@/lib/service/viewers/viewer";

export type KeySummary = Omit<ApiKey, "hash" | "userId">;

const MOST_KEYS = 10;
const nameSchema = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{1,60}$/u, "Give the key a name of up to 60 characters, such as CI.");

/** Returns the key itself, which is not kept and cannot be shown again. */
export async function createKey({ userId }: Member, typedName: string): Promise<string> {
  const name = parseInput(nameSchema, typedName);
  const secret = `shopper_${newId()}${newId()}`;
  await transaction(async (tx) => {
    await lock(tx, `keys:${userId}`);
    if ((await tx.apiKey.count({ where: { userId } })) >= MOST_KEYS) {
      throw new ServiceError(409, "too_many_keys", `An account can have ${MOST_KEYS} keys. Revoke one first.`);
    }
    await tx.apiKey.create({ data: { id: newId(), userId, name, hash: hashToken(secret), ending: secret.slice(-4) } });
  });
  return secret;
}

export function listKeys({ userId }: Member): Promise<KeySummary[]> {
  return db().apiKey.findMany({ where: { userId }, omit: { hash: true, userId: true }, orderBy: { createdAt: "asc" } });
}

export async function revokeKey({ userId }: Member, id: string): Promise<void> {
  const revoked = isId(id) && (await db().apiKey.deleteMany({ where: { id, userId } })).count > 0;
  if (!revoked) throw new ServiceError(404, "key_not_found", "You have no such API key.");
}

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
