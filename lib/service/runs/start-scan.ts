import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { grantFor } from "@/lib/service/consent/grant";
import { lock, type Transaction, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { takeLimit } from "@/lib/service/limits";
import { settings } from "@/lib/service/settings";
import { ago, HOUR, MINUTE } from "@/lib/service/time";
import { createRun } from "./create";
import { spellingsOf } from "./read";

const REUSED_FOR_MS = 10 * MINUTE;

interface ScanRequest {
  url: string;
  /** From `clientAddress`. */
  client: string;
  /** Set for a caller with an API key, which has a limit of its own. */
  userId?: string | null;
}

/** Another user's scan may have used their way in. One that we could not finish is no answer to give again. */
function findRecentScan(tx: Transaction, address: StoreAddress, userId: string | null): Promise<Run | null> {
  return tx.run.findFirst({
    where: {
      site: address.key,
      url: { in: spellingsOf(address.url) },
      engine: "scan",
      userId,
      createdAt: { gt: ago(REUSED_FOR_MS) },
      OR: [{ status: null }, { status: "complete" }],
    },
    orderBy: { createdAt: "desc" },
  });
}

/** The free scan. An address that was scanned minutes ago gives that run again, and costs the client nothing. */
export async function startScan({ url, client, userId = null }: ScanRequest): Promise<Run> {
  const address = parseStoreAddress(url);
  await grantFor({ url, engine: "scan", userId });
  return transaction(async (tx) => {
    await lock(tx, `scan:${address.key}`);
    const recent = await findRecentScan(tx, address, userId);
    if (recent) return recent;
    if (userId === null) {
      const limit = settings().SCANS_PER_HOUR;
      const refusal = `You have used this hour's ${limit} free ${limit === 1 ? "scan" : "scans"}.`;
      await takeLimit({ key: `scans:${client}`, limit, windowMs: HOUR, refusal }, tx);
    }
    return createRun(tx, { url, engine: "scan", purpose: userId === null ? "visitor" : "owner", userId });
  });
}
