import { NO_STORE_FILES } from "@/lib/engine/store-files";
import { emptyDeepParts } from "@/lib/run/deep-evidence";
import { DEFAULT_SEED } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { type Abort, type BaseEvidence, EVIDENCE_FORMAT } from "@/lib/run/evidence";
import { journeyChoiceOf } from "@/lib/run/journey-choice";
import type { ConsentRecord } from "@/lib/run/vocabulary";
import { judge } from "@/lib/scoring/judge";
import { judgeDeep } from "@/lib/scoring/judge-deep";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { emptyWalkLog } from "@/lib/shopper/journal";
import { storedOptionsSchema } from "./run-engine";

function consentOf({ engine, userId }: Run): ConsentRecord {
  const browserKind = userId === null ? "own-store" : "verified-claim";
  return { kind: engine === "scan" ? "public-scan" : browserKind, evidence: "Checked when the run was accepted." };
}

/** The document of a run that has no evidence: it was refused at its start, or its process died with what it had. */
export function stoppedRunDocument(run: Run, abort: Abort): RunDocument {
  const options = storedOptionsSchema.safeParse(run.options).data ?? {};
  const base: BaseEvidence = {
    format: EVIDENCE_FORMAT,
    url: run.url,
    home_url: run.url,
    app_url: settings().APP_URL,
    started_at: (run.startedAt ?? new Date()).toISOString(),
    duration_ms: 0,
    consent: consentOf(run),
    way_in: [],
    ...journeyChoiceOf(options),
    robots: [],
    files: NO_STORE_FILES,
    abort,
  };
  if (run.engine === "scan") return judge({ ...base, engine: "scan", home: null, pages: [] }, () => null);
  const walk = { ...base, engine: "walk", log: emptyWalkLog() } as const;
  if (run.engine === "walk") return judge(walk, () => null);
  const { seed = DEFAULT_SEED, effort = "standard" } = options;
  return judgeDeep({ ...base, engine: "deep", walk, ...emptyDeepParts({ seed, effort, models: [] }) }, () => null);
}
