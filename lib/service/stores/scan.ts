import { holdsClaim } from "@/lib/service/consent/holds-claim";
import type { Run } from "@/lib/service/database/generated/client";
import { rescan } from "@/lib/service/retests/rescan";
import { startScan } from "@/lib/service/runs/start-scan";
import type { Member } from "@/lib/service/viewers/viewer";
import { requireStore } from "./find";

/** A verified owner is checking a fix, so gets a new scan from their allowance. Until then it is a visitor's scan. */
export async function scanOwnedStore(member: Member, storeId: string, client: string): Promise<Run> {
  const { url, site } = await requireStore(member, storeId);
  return (await holdsClaim(member, url)) ? rescan(member, { url, site }) : startScan({ url, client });
}
