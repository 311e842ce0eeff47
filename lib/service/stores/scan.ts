import { holdsClaim } from "@/lib/service/consent/holds-claim";
import type { Run } from "@/lib/service/database/generated/client";
import { startScan } from "@/lib/service/runs/start-scan";
import type { Member } from "@/lib/service/viewers/viewer";
import { requireStore } from "./find";

/** A verified owner's scan uses their way in. Until then it is a visitor's scan, under a visitor's limit. */
export async function scanOwnedStore(member: Member, storeId: string, client: string): Promise<Run> {
  const { url } = await requireStore(member, storeId);
  return startScan({ url, client, userId: (await holdsClaim(member, url)) ? member.userId : null });
}
