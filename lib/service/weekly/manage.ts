import { parseStoreAddress } from "@/lib/consent/store-address";
import { holdsClaim } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { requireMember, type Viewer } from "@/lib/service/viewers/viewer";

/** The first scan is due at once: it is what the next week's is compared with. */
export async function setWeeklyScan(viewer: Viewer, typedUrl: string, on: boolean): Promise<void> {
  const { userId } = requireMember(viewer);
  const { url, key: site } = parseStoreAddress(typedUrl);
  if (!on) {
    await db().watch.deleteMany({ where: { userId, site } });
    return;
  }
  if (!(await holdsClaim(viewer, url))) {
    throw new ServiceError(403, "claim_required", `Claim ${site} first: weekly scans are for its owner.`);
  }
  await db().watch.createMany({ data: { userId, site, url, nextScanAt: new Date() }, skipDuplicates: true });
}

export interface WeeklyScan {
  site: string;
  url: string;
  nextScanAt: Date;
}

export function listWeeklyScans(userId: string): Promise<WeeklyScan[]> {
  return db().watch.findMany({ where: { userId }, select: { site: true, url: true, nextScanAt: true } });
}
