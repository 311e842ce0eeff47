import { grantFor } from "@/lib/service/consent/grant";
import { db, lock, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { repeatRun } from "@/lib/service/runs/create";
import { isOpenOwnStore } from "@/lib/service/runs/own-stores";
import type { Viewer } from "@/lib/service/viewers/viewer";
import { type Reruns, requireFewUnfinished, rerunsOf } from "./allowances";
import { rescan } from "./rescan";

export interface RetestRequest {
  runId: string;
  share?: string | null;
  /** Asks for a scan where the default would be a re-run of the paid audit. */
  scanOnly?: boolean;
}

function mayRerun(viewer: Viewer, run: Run): boolean {
  if (run.engine === "scan") return false;
  if (run.orderId === null) return isOpenOwnStore(run.url);
  return viewer.role !== "visitor" && viewer.userId === run.userId;
}

/** Null for someone who can only have the site scanned. The operator's own store on loopback has no allowance. */
export async function findReruns(viewer: Viewer, run: Run): Promise<Reruns | "unlimited" | null> {
  if (!mayRerun(viewer, run)) return null;
  if (run.orderId === null) return "unlimited";
  return rerunsOf(db(), await db().order.findUniqueOrThrow({ where: { id: run.orderId } }));
}

async function rerun(run: Run): Promise<Run> {
  const { url, site, engine, orderId, userId } = run;
  await grantFor({ url, engine, userId });
  return transaction(async (tx) => {
    await lock(tx, `retest:${site}`);
    const underWay = await tx.run.findFirst({
      where: { site, url, engine, orderId, userId, purpose: "retest", state: { not: "finished" } },
    });
    if (underWay) return underWay;
    const reruns = orderId ? await rerunsOf(tx, await tx.order.findUniqueOrThrow({ where: { id: orderId } })) : null;
    if (reruns?.open === false)
      throw new ServiceError(409, "no_reruns_left", `${reruns.reason} You can order a new one.`);
    if (orderId) await requireFewUnfinished(tx, site, userId);
    return repeatRun(tx, run, "retest", userId);
  });
}

/** A buyer's audit is run again; for anyone else who can see the report, the site is scanned. */
export async function requestRetest(viewer: Viewer, { runId, share, scanOnly }: RetestRequest): Promise<Run> {
  const { run } = await requireVisibleRun(runId, viewer, share);
  if (run.state !== "finished") throw new ServiceError(409, "run_not_finished", "This run has not finished yet.");
  return !scanOnly && mayRerun(viewer, run) ? rerun(run) : rescan(viewer, run);
}
