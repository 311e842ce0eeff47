import { type RunVerdict, runVerdictSchema } from "@/lib/run/verdict";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { documentOf } from "./read";

/** By run id, for a list. Only a run that finished before there were verdicts has its document read. */
export async function verdictsOf(
  runs: readonly Pick<Run, "id" | "state" | "verdict">[],
): Promise<Map<string, RunVerdict>> {
  const finished = runs.filter(({ state }) => state === "finished");
  const ids = finished.flatMap(({ id, verdict }) => (verdict === null ? [id] : []));
  const older =
    ids.length > 0 ? await db().run.findMany({ where: { id: { in: ids } }, select: { id: true, document: true } }) : [];
  const known = [...finished, ...older.map((run) => ({ id: run.id, verdict: documentOf(run)?.verdict }))];
  return new Map(known.flatMap(({ id, verdict }) => (verdict ? [[id, runVerdictSchema.parse(verdict)]] : [])));
}
