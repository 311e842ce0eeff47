import { registrableDomain } from "@/lib/consent/hosts";
import { RefusedTarget } from "@/lib/consent/refused-target";
import type { Abort } from "@/lib/run/evidence";
import { abortForFailure } from "./aborts";
import type { Session } from "./session";

/** With no abort, a stop means that the host answered but its robots.txt could not be read. */
export type Opening = { go: true } | { go: false; abort: Abort | null };

/** The first request of every run. Nothing else may be fetched unless it says go. */
export async function readFirstRobots({ client, grant, progress }: Session): Promise<Opening> {
  progress("robots", `Reading the robots.txt of ${new URL(grant.url).host}`);
  const { exchange, answer } = await client.robotsFor(grant.url);
  const { failure } = exchange;
  if (failure?.kind === "private_address" && exchange.final_url === exchange.url) {
    throw new RefusedTarget("private_address", failure.message);
  }
  if (answer.kind !== "unreachable") return { go: true };
  const abort = failure && abortForFailure(failure, exchange.final_url);
  if (abort?.reason === "environment_unreachable") abort.detail += spellingHint(grant.url);
  return { go: false, abort };
}

/** Many stores answer only with `www.`, and people seldom type it. */
function spellingHint(url: string): string {
  const { hostname } = new URL(url);
  return hostname === registrableDomain(hostname) ? ` If the store is at www.${hostname}, test that address.` : "";
}
