import { areAlike } from "@/lib/report";
import type { RunDocument } from "@/lib/run/document";
import { db } from "@/lib/service/database/client";
import { findVisibleRun } from "@/lib/service/reports/access";
import { documentOf } from "@/lib/service/runs/read";
import type { Viewer } from "@/lib/service/viewers/viewer";

const RUNS_CONSIDERED = 30;

/** The page that a run began on, whichever of the site's host names it was reached by. */
function startPage(url: string): string {
  const { pathname, search } = new URL(url);
  return pathname + search;
}

/** The latest complete run before this one of the same page, engine and method that the viewer may see too. */
export async function findPreviousRun(
  runId: string,
  viewer: Viewer,
): Promise<{ id: string; document: RunDocument } | null> {
  const run = await db().run.findUnique({ where: { id: runId } });
  const current = run && documentOf(run);
  if (!run || !current) return null;
  const earlier = await db().run.findMany({
    where: {
      site: run.site,
      engine: run.engine,
      status: "complete",
      createdAt: { lt: run.createdAt },
      ...(run.engine === "scan" ? {} : { userId: run.userId }),
    },
    orderBy: { createdAt: "desc" },
    select: { id: true, url: true },
    take: RUNS_CONSIDERED,
  });
  for (const { id } of earlier.filter(({ url }) => startPage(url) === startPage(run.url))) {
    const visible = await findVisibleRun(id, viewer);
    const document = visible && documentOf(visible.run);
    if (document && areAlike(document, current)) return { id, document };
  }
  return null;
}
