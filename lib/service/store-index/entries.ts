import { z } from "zod";
import type { RunAnnotation } from "@/lib/run/annotation";
import type { RunVerdict } from "@/lib/run/verdict";
import { db } from "@/lib/service/database/client";
import { annotationView } from "@/lib/service/disputes/annotations";
import { documentOf } from "@/lib/service/runs/read";
import { verdictsOf } from "@/lib/service/runs/verdicts";
import { ago, DAY } from "@/lib/service/time";
import { consentingStores } from "./listing";

export const INDEX_DAYS = 90;

const CORRECTIONS = { where: { kind: "corrected" }, orderBy: { createdAt: "asc" } } as const;

const dimensionsSchema = z.record(z.string(), z.number().nullable());

export interface IndexDay {
  auditedAt: Date;
  verdict: RunVerdict;
  rubricVersion: string;
  effort: string;
  platform: string | null;
  dimensions: z.infer<typeof dimensionsSchema>;
  tasksPassed: number;
  tasksRun: number;
  corrections: RunAnnotation[];
}

export interface IndexedStore {
  site: string;
  /** The latest audit of each day, newest first. */
  days: [IndexDay, ...IndexDay[]];
}

/** Copies what the index shows out of each complete audit of a round, so that the page reads no run document. */
export async function recordIndexEntries(runId?: string): Promise<void> {
  const where = { id: runId, purpose: "index", status: "complete", indexEntry: null } as const;
  for (const row of await db().run.findMany({ where, take: 20 })) {
    const run = documentOf(row);
    if (!run?.deep) continue;
    const graded = (run.live_runs ?? []).filter(({ failure_class }) => failure_class !== "harness_stop");
    const data = {
      runId: row.id,
      auditedAt: new Date(run.started_at),
      rubricVersion: run.rubric_version,
      effort: run.deep.effort,
      platform: run.platform,
      dimensions: run.sections,
      tasksPassed: graded.filter(({ passed }) => passed).length,
      tasksRun: graded.length,
      isReference: !run.live_runs?.some(({ network_profile }) => network_profile.includes("comparison")),
    };
    await db().indexEntry.createMany({ data, skipDuplicates: true });
  }
}

/** By name: the index ranks nobody. Consent is asked again at every view. */
export async function readIndex(now: Date = new Date()): Promise<IndexedStore[]> {
  const owners = new Map((await consentingStores()).map(({ site, userId }) => [site, userId]));
  const entries = await db().indexEntry.findMany({
    where: { isReference: true, auditedAt: { gt: ago(INDEX_DAYS * DAY, now) } },
    include: {
      run: { select: { id: true, site: true, userId: true, state: true, verdict: true, annotations: CORRECTIONS } },
    },
    orderBy: { auditedAt: "desc" },
  });
  const verdicts = await verdictsOf(entries.map(({ run }) => run));
  const stores = new Map<string, IndexedStore>();
  for (const { run, runId: _id, isReference: _isReference, ...entry } of entries) {
    const verdict = verdicts.get(run.id);
    if (owners.get(run.site) !== run.userId || !verdict) continue;
    const corrections = run.annotations.map(annotationView);
    const day = { ...entry, verdict, corrections, dimensions: dimensionsSchema.parse(entry.dimensions) };
    const known = stores.get(run.site);
    if (!known) stores.set(run.site, { site: run.site, days: [day] });
    else if (!known.days.some((later) => dayOf(later) === dayOf(day))) known.days.push(day);
  }
  return [...stores.values()].toSorted((a, b) => a.site.localeCompare(b.site));
}

function dayOf({ auditedAt }: IndexDay): string {
  return auditedAt.toISOString().slice(0, 10);
}
