import { grantFor, holdsClaim } from "@/lib/service/consent/grant";
import { lock, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { createRun } from "@/lib/service/runs/create";
import { startScan } from "@/lib/service/runs/start-scan";
import { requireStore } from "@/lib/service/stores/find";
import { type Member, userIdOf, type Viewer } from "@/lib/service/viewers/viewer";
import { requireScanAllowance } from "./allowances";

/** Scans a report's site again, from the owner's allowance or the public one. Requests at once share one scan. */
export async function rescan(viewer: Viewer, { url, site }: Pick<Run, "url" | "site">): Promise<Run> {
  const userId = (await holdsClaim(viewer, url)) ? userIdOf(viewer) : null;
  await grantFor({ url, engine: "scan", userId });
  return transaction(async (tx) => {
    await lock(tx, `retest:${site}`);
    const scan = { url, engine: "scan", purpose: "retest", userId } as const;
    const underWay = await tx.run.findFirst({ where: { ...scan, site, state: { not: "finished" } } });
    if (underWay) return underWay;
    await requireScanAllowance(tx, site, userId);
    return createRun(tx, scan);
  });
}

/** A verified owner is checking a fix, so gets a new scan from their allowance. Until then it is a visitor's scan. */
export async function scanOwnedStore(member: Member, storeId: string, client: string): Promise<Run> {
  const { url, site } = await requireStore(member, storeId);
  return (await holdsClaim(member, url)) ? rescan(member, { url, site }) : startScan({ url, client });
}
