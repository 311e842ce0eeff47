import { setMaxListeners } from "node:events";
import { isSignedByOwner, wayInHeaders, wayInKinds } from "@/lib/consent/credentials";
import { type Grant, requestGrant } from "@/lib/consent/gate";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { createGuard } from "@/lib/net/guard";
import { LIMITS } from "@/lib/net/limits";
import { createStoreClient } from "@/lib/net/store-client";
import { userAgentFor } from "@/lib/net/user-agent";
import type { BaseEvidence } from "@/lib/run/evidence";
import type { Engine } from "@/lib/run/vocabulary";
import type { StoreAccess } from "@/lib/shopper/browser/store-access";
import type { RunOptions } from "./options";
import { withoutSecrets } from "./without-secrets";

/** Everything with which one run may touch one store. */
export interface Session extends StoreAccess {
  baseEvidence(found: Pick<BaseEvidence, "home_url" | "files" | "abort">): BaseEvidence;
  close(): Promise<void>;
}

/** Asks the gate, and throws `RefusedTarget` before anything is sent when it says no. */
export async function openSession(
  url: string,
  engine: Engine,
  options: RunOptions,
  requestCap = engine === "scan" ? LIMITS.scanRequests : Number.POSITIVE_INFINITY,
): Promise<Session> {
  const address = parseStoreAddress(url);
  const grant = requestGrant(address, engine, await options.consent(address));
  const started = { at: new Date().toISOString(), ms: performance.now() };
  const { wayIn = {} } = options;
  const identity =
    options.signingKey && !isSignedByOwner(wayIn)
      ? await (await import("@/lib/net/web-bot-auth")).botIdentity(options.signingKey, options.appUrl)
      : null;
  const { signal, end } = linkedSignal(options.signal);
  const tools = {
    grant,
    guard: createGuard(grant, options.network),
    blobs: withoutSecrets(options.blobs, wayIn, grant.url),
    userAgent: userAgentFor(engine, options.appUrl),
    signal,
    wayInHeaders: (target: string) => (mayCarrySecrets(grant, target) ? wayInHeaders(wayIn) : {}),
    signatureFor: (target: string) => (identity && grant.inScope(target) ? identity.headersFor(target) : {}),
  };
  const client = createStoreClient({ ...tools, requestCap });

  return {
    ...tools,
    client,
    wayIn,
    progress: (step, message) => options.onProgress?.({ step, message, at: new Date().toISOString() }),
    baseEvidence: (found) => ({
      // The type holds this to the schema, which is not imported so that a run can begin before zod has loaded.
      format: 1,
      url: grant.url,
      app_url: options.appUrl,
      started_at: started.at,
      duration_ms: Math.round(performance.now() - started.ms),
      consent: { ...grant.record },
      way_in: wayInKinds(wayIn),
      signed: identity !== null || isSignedByOwner(wayIn),
      ...(options.device && { device: options.device }),
      ...(options.variant && { variant: options.variant }),
      robots: client.robotsExchanges(),
      ...found,
    }),
    async close() {
      end();
      client.close();
    },
  };
}

/** A secret goes only into the scope, and never in the clear when the store was given as https. */
export function mayCarrySecrets(grant: Grant, url: string): boolean {
  return grant.inScope(url) && !(grant.url.startsWith("https:") && url.startsWith("http:"));
}

/** Follows the caller's signal, and also stops whatever is still waiting when the session closes. */
function linkedSignal(outer: AbortSignal | undefined): { signal: AbortSignal; end(): void } {
  const inner = new AbortController();
  const follow = (): void => inner.abort(outer?.reason);
  setMaxListeners(0, inner.signal);
  if (outer?.aborted) follow();
  outer?.addEventListener("abort", follow);
  return {
    signal: inner.signal,
    end() {
      outer?.removeEventListener("abort", follow);
      inner.abort(new Error("The run has ended."));
    },
  };
}
