import { holdsClaim } from "@/lib/service/consent/holds-claim";
import type { Run } from "@/lib/service/database/generated/client";
import { userIdOf, type Viewer } from "@/lib/service/viewers/viewer";

/** Whether a viewer may dispute a report, or what stands in the way. A paid report is its buyer's alone to dispute. */
export async function disputeStanding(viewer: Viewer, run: Run): Promise<"owner" | "needs-claim" | "not-the-buyer"> {
  const userId = userIdOf(viewer);
  if (run.orderId !== null && run.userId !== userId) return "not-the-buyer";
  return userId && (await holdsClaim(viewer, run.url)) ? "owner" : "needs-claim";
}
