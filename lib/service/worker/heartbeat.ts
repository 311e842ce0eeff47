import { isRefusedTarget } from "@/lib/consent/refused-target";
import { CONSENT_WITHDRAWN } from "@/lib/engine/options";
import { grantFor } from "@/lib/service/consent/grant";
import type { Run } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { renewLease } from "@/lib/service/queue/lease";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";

const BEATS_PER_LEASE = 6;
const LEASE_LOST = "the server that ran it lost touch with our database.";

/**
 * Keeps a run's lease and asks the gate again, until the returned function is called. It calls `abort` when either is
 * gone, also when the database is out of reach for so long that another worker may have the store by now.
 */
export function startHeartbeat(run: Run, abort: (reason: string) => void): () => void {
  const leaseMs = settings().LEASE_SECONDS * SECOND;
  const lapse = setTimeout(() => abort(LEASE_LOST), leaseMs);

  async function beat(): Promise<void> {
    try {
      if (!(await renewLease(run))) return abort(LEASE_LOST);
      lapse.refresh();
      await grantFor(run);
    } catch (err) {
      if (isRefusedTarget(err)) abort(CONSENT_WITHDRAWN);
      else log.warn({ err, runId: run.id }, "A lease could not be renewed");
    }
  }

  const beats = setInterval(beat, leaseMs / BEATS_PER_LEASE);
  return () => {
    clearInterval(beats);
    clearTimeout(lapse);
  };
}
