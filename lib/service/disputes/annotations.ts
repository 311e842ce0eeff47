import type { RunAnnotation } from "@/lib/run/annotation";
import type { RunDocument } from "@/lib/run/document";
import { db } from "@/lib/service/database/client";
import type { Annotation, Run } from "@/lib/service/database/generated/client";
import { documentOf } from "@/lib/service/runs/read";

export function annotationView({ kind, createdAt, checkIds, passedCheckIds, text }: Annotation): RunAnnotation {
  return { kind, at: createdAt.toISOString(), check_ids: checkIds, passed_check_ids: passedCheckIds, text };
}

/** Oldest first. For whoever may see the run; the caller has asked. */
export async function listAnnotations(runId: string): Promise<RunAnnotation[]> {
  return (await db().annotation.findMany({ where: { runId }, orderBy: { createdAt: "asc" } })).map(annotationView);
}

/** The document to show or to hand out: a copy that is passed around must carry the run's corrections. */
export async function annotatedDocumentOf(run: Pick<Run, "id" | "document">): Promise<RunDocument | null> {
  const document = documentOf(run);
  const annotations = document ? await listAnnotations(run.id) : [];
  return document && annotations.length > 0 ? { ...document, annotations } : document;
}
