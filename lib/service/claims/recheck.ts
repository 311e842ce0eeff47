import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { db } from "@/lib/service/database/client";
import type { Claim } from "@/lib/service/database/generated/client";
import { tryLimit } from "@/lib/service/limits";
import { log } from "@/lib/service/log";
import { HOUR, SECOND } from "@/lib/service/time";
import { readProof } from "./published";
import { covers } from "./standing";

type PublishedClaim = Claim & { store: { token: string } };

const OTHERS_AT_ONCE = 25;
const WAIT_FOR_OTHERS_MS = 10 * SECOND;

/** Reads again the published proofs behind a run. Only a definite answer without the token ends one. */
export async function recheckClaims(userId: string, url: string): Promise<void> {
  const address = parseStoreAddress(url);
  const claims = await db().claim.findMany({
    where: { store: { userId }, method: { not: "mail" }, endedAt: null },
    include: { store: { select: { token: true } } },
  });
  const ofThisStore = claims.filter((claim) => covers(claim, address));
  const others = claims.filter((claim) => !ofThisStore.includes(claim));
  await Promise.all([...ofThisStore.map(recheck), recheckOthers(others)]);
}

/** A run may follow its store into the buyer's other sites. An agency has many, so each is read once an hour at most. */
async function recheckOthers(claims: PublishedClaim[]): Promise<void> {
  const limit = pLimit(OTHERS_AT_ONCE);
  const rechecks = claims.map((claim) => limit(() => recheckHourly(claim)));
  const all = Promise.all(rechecks).catch((err) => log.error({ err }, "A claim could not be checked again"));
  await Promise.race([all, sleep(WAIT_FOR_OTHERS_MS, undefined, { ref: false })]);
}

async function recheckHourly(claim: PublishedClaim): Promise<void> {
  if (await tryLimit({ key: `recheck:${claim.storeId}:${claim.method}`, limit: 1, windowMs: HOUR }))
    await recheck(claim);
}

async function recheck(claim: PublishedClaim): Promise<void> {
  const reading = await readProof(claim, claim.store.token);
  if (reading.outcome !== "absent") return;
  // A proof that was verified afresh meanwhile has another date, and stays.
  const { storeId, method, verifiedAt } = claim;
  const data = { endedAt: new Date(), endedReason: reading.message };
  await db().claim.updateMany({ where: { storeId, method, verifiedAt }, data });
}
