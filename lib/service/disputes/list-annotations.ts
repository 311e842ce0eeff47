import { db } from "@/lib/service/database/client";
import type { Annotation } from "@/lib/service/database/generated/client";

/** Oldest first. For whoever may see the run; the caller has asked. */
export function listAnnotations(runId: string): Promise<Annotation[]> {
  return db().annotation.findMany({ where: { runId }, orderBy: { createdAt: "asc" } });
}
