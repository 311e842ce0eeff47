import { z } from "zod";
import { db, lock, transaction } from "@/lib/service/database/client";
import type { ApiKey } from "@/lib/service/database/generated/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { isId, newId } from "@/lib/service/ids";
import { hashToken } from "@/lib/service/security/secrets";
import type { Member } from "@/lib/service/viewers/viewer";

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
