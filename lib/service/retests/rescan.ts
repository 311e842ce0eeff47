import { grantFor } from "@/lib/service/consent/grant";
import { holdsClaim } from "@/lib/service/consent/holds-claim";
import { lock, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { takeLimit } from "@/lib/service/limits/take";
import { createRun } from "@/lib/service/runs/create";
import { userIdOf, type Viewer } from "@/lib/service/viewers/viewer";
import { ownerScanLimit, publicScanLimit } from "./allowances";

/** Scans a report's site again, from the owner's allowance or the public one. Requests at once share one scan. */
export async function rescan(viewer: Viewer, { url, site }: Pick<Run, "url" | "site">): Promise<Run> {
  const userId = (await holdsClaim(viewer, url)) ? userIdOf(viewer) : null;
  await grantFor({ url, engine: "scan", userId });
  return transaction(async (tx) => {
    await lock(tx, `retest:${site}`);
    const scan = { url, engine: "scan", purpose: "retest", userId } as const;
    const underWay = await tx.run.findFirst({ where: { ...scan, site, state: { not: "finished" } } });
    if (underWay) return underWay;
    await takeLimit(userId ? ownerScanLimit(site, userId) : publicScanLimit(site), tx);
    return createRun(tx, scan);
  });
}
