import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { asServiceError } from "@/lib/service/errors";
import { findVisibleRun } from "@/lib/service/reports/access";
import { ago, DAY } from "@/lib/service/time";
import type { Viewer } from "@/lib/service/viewers/viewer";
import { rescan } from "./rescan";

export const STALE_AFTER_DAYS = 30;

export interface Staleness {
  /** Null when the site cannot be scanned now, as after an opt-out. */
  freshScan: Pick<Run, "id" | "state" | "createdAt"> | null;
}

async function findFreshScan(viewer: Viewer, run: Run): Promise<Run | null> {
  const recent = await db().run.findMany({
    where: { site: run.site, url: run.url, engine: "scan", createdAt: { gt: ago(STALE_AFTER_DAYS * DAY) } },
    orderBy: { createdAt: "desc" },
    select: { id: true },
    take: 5,
  });
  for (const { id } of recent) {
    const visible = await findVisibleRun(id, viewer);
    if (visible) return visible.run;
  }
  return null;
}

function nullIfRefused(error: unknown): null {
  if (asServiceError(error)) return null;
  throw error;
}

/** Null while the report is fresh. Viewing a stale one starts a scan, unless a fresh one exists to point to. */
export async function refreshIfStale(viewer: Viewer, run: Run): Promise<Staleness | null> {
  if (!run.finishedAt || run.finishedAt > ago(STALE_AFTER_DAYS * DAY)) return null;
  return { freshScan: (await findFreshScan(viewer, run)) ?? (await rescan(viewer, run).catch(nullIfRefused)) };
}
