import type { Failure } from "@/lib/run/exchange";
import { failureOf } from "./failure";
import { LIMITS } from "./limits";
import type { ReceivedHeaders } from "./saved-headers";

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

interface Answer {
  status: number;
  headers: ReceivedHeaders;
}

/** Where a chain of requests ended, with either a response or a failure. */
export interface Chain<Response> {
  finalUrl: string;
  response: Response | null;
  failure: Failure | null;
}

export function redirectTarget({ status, headers }: Answer): string | null {
  const [location] = [headers.location ?? []].flat();
  // Header bytes arrive as Latin-1; browsers read a Location as UTF-8.
  const escaped = location?.replace(/[\u0080-\u00ff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return REDIRECT_STATUSES.has(status) && escaped ? escaped : null;
}

/** Why an address may never be requested, whatever the grant. */
export function unusableUrl(address: string): Failure | null {
  const url = URL.parse(address);
  const refuse = (message: string): Failure => ({ kind: "bad_url", message });
  if (!url) return refuse("The store gave an address that is not a valid URL.");
  if (url.protocol !== "http:" && url.protocol !== "https:") return refuse("Only http and https addresses are opened.");
  if (url.username || url.password) return refuse("An address with a user name or password in it is not opened.");
  return url.href.length > LIMITS.urlLength ? refuse("An address longer than 2,048 characters is not opened.") : null;
}

interface Following<Response> {
  most: number;
  mayFollow?: (url: URL) => boolean;
  targetOf?: (response: Response, url: string) => string | null;
}

/** Asks `hop` for each address in turn; it throws a `NetFailure` to refuse one. With `most` at 0, nothing is followed. */
export async function followRedirects<Response extends Answer>(
  first: string,
  { most, mayFollow, targetOf = redirectTarget }: Following<Response>,
  hop: (url: URL) => Promise<Response>,
): Promise<Chain<Response>> {
  let address = first;
  for (let followed = 0; ; followed += 1) {
    const chain = await attempt(address, hop);
    const target = chain.response && most > 0 ? targetOf(chain.response, chain.finalUrl) : null;
    if (target === null) return chain;
    if (followed === most) {
      const message = `${first} redirects more than ${most} times without arriving at a page.`;
      return { ...chain, response: null, failure: { kind: "redirect_loop", message } };
    }
    const next = URL.parse(target, address);
    if (!next) {
      const message = `${address} redirects to something that is not an address.`;
      return { ...chain, response: null, failure: { kind: "bad_response", message } };
    }
    if (mayFollow && !mayFollow(next)) return chain;
    address = next.href;
  }
}

async function attempt<Response>(address: string, hop: (url: URL) => Promise<Response>): Promise<Chain<Response>> {
  const unusable = unusableUrl(address);
  if (unusable) return { finalUrl: fitToRecord(address), response: null, failure: unusable };
  const url = new URL(address);
  try {
    return { finalUrl: url.href, response: await hop(url), failure: null };
  } catch (error) {
    const failure = failureOf(error, url.host);
    if (!failure) throw error;
    return { finalUrl: url.href, response: null, failure };
  }
}

function fitToRecord(address: string): string {
  return address.replace(/\/\/[^/@]*@/, "//").slice(0, LIMITS.urlLength);
}
