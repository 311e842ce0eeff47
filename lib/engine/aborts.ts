import { isRefusedTarget } from "@/lib/consent/refused-target";
import { isNoConnection } from "@/lib/net/failure";
import type { Abort } from "@/lib/run/evidence";
import type { Failure } from "@/lib/run/exchange";
import { CONSENT_WITHDRAWN } from "./options";

/** Begins the error of a thread that ran out of time or memory. Trying again would end the same way. */
export const READING_LIMIT = "reading this store's pages takes more than we allow a test, which is";

/** How a run ends when something was thrown in it. A refusal is no ending: it is passed on to the caller. */
export function abortFor(error: unknown, signal?: AbortSignal): Abort {
  if (isRefusedTarget(error)) throw error;
  if (!signal?.aborted) return { reason: "runtime_error", detail: `Something failed on our side: ${describe(error)}` };
  if (describe(signal.reason) === CONSENT_WITHDRAWN) {
    return { reason: "consent_withdrawn", detail: "Consent to test this store was withdrawn while the test ran." };
  }
  return { reason: "runtime_error", detail: `The test was stopped before it finished: ${describe(signal.reason)}` };
}

/** How a run ends when its way to `url` failed. Null where the run goes on and a check records the failure. */
export function abortForFailure(failure: Failure, url: string): Abort | null {
  if (isNoConnection(failure)) return { reason: "environment_unreachable", detail: failure.message };
  if (failure.kind !== "out_of_scope" && failure.kind !== "private_address") return null;
  const why = failure.kind === "private_address" ? "is a private address" : "is outside the site that we may test";
  return { reason: "aborted_offsite", detail: `The store sent us to ${URL.parse(url)?.host ?? url}, which ${why}.` };
}

function describe(reason: unknown): string {
  return (reason instanceof Error ? reason.message : String(reason)).replace(/\n.*/s, "").slice(0, 300);
}
