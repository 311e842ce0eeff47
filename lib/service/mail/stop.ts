import { createHash } from "node:crypto";
import { db } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { keyedHash, sameSecret } from "@/lib/service/security/secrets";

/** Not keyed: a request to stop must still be honoured after `AUTH_SECRET` has changed. */
function hashAddress(address: string): string {
  return createHash("sha256").update(`ai-store-shopper mail stop:${address}`).digest("hex");
}

function tokenFor(addressHash: string): string {
  return `${addressHash}.${keyedHash(addressHash, "mail-stop").slice(0, 32)}`;
}

/** Lets whoever reads this address's mail stop ours, with no account. */
export function mailStopToken(address: string): string {
  return tokenFor(hashAddress(address));
}

export function isMailStopToken(token: string): boolean {
  return sameSecret(token, tokenFor(token.split(".")[0] ?? ""));
}

export async function stopMailByToken(token: string): Promise<void> {
  if (!isMailStopToken(token)) {
    throw new ServiceError(400, "link_not_valid", "This link is not complete. Copy the whole of it from the mail.");
  }
  await db().mailStop.createMany({ data: { addressHash: token.slice(0, token.indexOf(".")) }, skipDuplicates: true });
}

export async function setMailStopped(address: string, stopped: boolean): Promise<void> {
  if (stopped) await stopMailByToken(mailStopToken(address));
  else await db().mailStop.deleteMany({ where: { addressHash: hashAddress(address) } });
}

export async function isMailStopped(address: string): Promise<boolean> {
  return (await db().mailStop.count({ where: { addressHash: hashAddress(address) } })) > 0;
}
