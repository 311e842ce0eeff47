import { requestGrant } from "@/lib/consent/gate";
import { hostWithPort, portOf } from "@/lib/consent/hosts";
import { parseListedHost } from "@/lib/consent/own-stores";
import { failureOf } from "@/lib/net/failure";
import { createGuard, type Guard } from "@/lib/net/guard";
import { LIMITS } from "@/lib/net/limits";
import { redirectTarget } from "@/lib/net/redirects";
import { createTransport } from "@/lib/net/transport";
import { OUR_TOKEN } from "@/lib/robots";
import type { Failure } from "@/lib/run/exchange";
import { ownStoresOf } from "@/lib/service/consent/facts";
import { storeNetwork } from "@/lib/service/network";
import { SECOND } from "@/lib/service/time";
import type { Attempt } from "./message";

const ANSWER_WITHIN_MS = 10 * SECOND;

export function isOwnHost(url: URL, ownerEmail: string): boolean {
  const host = hostWithPort(url.hostname, portOf(url));
  return ownStoresOf(ownerEmail).some(({ hosts }) => hosts.includes(host));
}

/** Only a host that `OWN_STORES` lists may be private, and only for those who may audit it. */
function guardFor(url: URL, ownerEmail: string): Guard {
  const ownStores = ownStoresOf(ownerEmail);
  const grant = isOwnHost(url, ownerEmail) ? requestGrant(parseListedHost(url.origin), "scan", { ownStores }) : null;
  return createGuard(grant, storeNetwork());
}

function failureFrom(error: unknown, url: URL): Failure {
  const failure = failureOf(error, url.host);
  if (!failure) throw error;
  return failure;
}

/** Why the guard would not connect to this address; null if it would. Nothing is sent. */
export function checkAddress(url: URL, ownerEmail: string): Promise<Failure | null> {
  return guardFor(url, ownerEmail)
    .check(url.hostname, portOf(url))
    .then(
      () => null,
      (error) => failureFrom(error, url),
    );
}

export function answered(status: number): string {
  return `The receiver answered ${status}.`;
}

/** No redirect is followed: a signed alert goes only where its owner said. */
async function afterRedirect(target: URL | null, ownerEmail: string): Promise<Attempt> {
  const failure = target?.hostname ? await checkAddress(target, ownerEmail) : null;
  if (failure?.kind === "private_address")
    return { outcome: "refused", result: `The receiver redirects. ${failure.message}` };
  const where = target?.host ? ` to ${target.host}` : "";
  return {
    outcome: "failed",
    result: `The receiver redirects${where}, and we follow no redirect. Give its final address.`,
  };
}

export async function postJson(
  address: string,
  ownerEmail: string,
  body: string,
  extraHeaders: Record<string, string> = {},
): Promise<Attempt> {
  const url = new URL(address);
  const transport = createTransport(guardFor(url, ownerEmail), { ...LIMITS, requestMs: ANSWER_WITHIN_MS });
  const headers = {
    "content-type": "application/json",
    "content-length": String(Buffer.byteLength(body)),
    "user-agent": `${OUR_TOKEN}/1.0`,
    ...extraHeaders,
  };
  try {
    const answer = await transport.send({ url, method: "POST", headers, body, maxBytes: 0, truncate: true });
    const [target, result] = [redirectTarget(answer), answered(answer.status)];
    if (target !== null) return await afterRedirect(URL.parse(target, address), ownerEmail);
    if (answer.status >= 200 && answer.status < 300) return { outcome: "delivered", result };
    return { outcome: answer.status === 410 ? "refused" : "failed", result };
  } catch (error) {
    const { kind, message } = failureFrom(error, url);
    return { outcome: kind === "private_address" ? "refused" : "failed", result: message };
  } finally {
    transport.close();
  }
}
