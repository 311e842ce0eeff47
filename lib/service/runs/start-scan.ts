import { parseStoreAddress } from "@/lib/consent/store-address";
import { grantFor } from "@/lib/service/consent/grant";
import { lock, type Transaction, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { takeLimit } from "@/lib/service/limits";
import { settings } from "@/lib/service/settings";
import { ago, HOUR, MINUTE } from "@/lib/service/time";
import { createRun } from "./create";

const REUSED_FOR_MS = 10 * MINUTE;

interface ScanRequest {
  url: string;
  /** From `clientAddress`. */
  client: string;
  /** Set for a caller with an API key, which has a limit of its own. */
  userId?: string | null;
}

/** Another user's scan may have used their way in. One that never got to the store is no answer to give again. */
function findRecentScan(tx: Transaction, site: string, userId: string | null): Promise<Run | null> {
  return tx.run.findFirst({
    where: {
      site,
      engine: "scan",
      userId,
      createdAt: { gt: ago(REUSED_FOR_MS) },
      OR: [{ status: null }, { status: { not: "incomplete" } }],
    },
    orderBy: { createdAt: "desc" },
  });
}

/** The free scan. A site that was scanned minutes ago gives that run again, and costs the client nothing. */
export async function startScan({ url, client, userId = null }: ScanRequest): Promise<Run> {
  const site = parseStoreAddress(url).key;
  await grantFor({ url, engine: "scan", userId });
  return transaction(async (tx) => {
    await lock(tx, `scan:${site}`);
    const recent = await findRecentScan(tx, site, userId);
    if (recent) return recent;
    if (userId === null) {
      const limit = settings().SCANS_PER_HOUR;
      const refusal = `You have used this hour's ${limit} free ${limit === 1 ? "scan" : "scans"}.`;
      await takeLimit({ key: `scans:${client}`, limit, windowMs: HOUR, refusal }, tx);
    }
    return createRun(tx, { url, engine: "scan", purpose: userId === null ? "visitor" : "owner", userId });
  });
}
