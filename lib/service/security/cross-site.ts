import { ServiceError } from "@/lib/service/errors";

const SAFE_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);
/** Its token is its whole authority, and web mail may send it from the browser. */
const OPEN_TO_OTHER_SITES = "/api/mail/stop";

/** Null for a request that may go on to its page, route or action. */
export function crossSiteRefusal({ method, headers, url }: Request, appUrl: string): ServiceError | null {
  if (new URL(url).pathname === OPEN_TO_OTHER_SITES || !isCrossSiteChange(method, headers, appUrl)) return null;
  return new ServiceError(403, "cross_site_request", "This request came from another site, so nothing was changed.");
}

/**
 * Whether a browser sent this change on behalf of another site. Programs send neither header, and have no cookie of a
 * user's to misuse. A sibling subdomain counts as another site.
 */
function isCrossSiteChange(method: string, headers: Headers, appUrl: string): boolean {
  if (SAFE_METHODS.has(method)) return false;
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site !== "same-origin" && site !== "none";
  const origin = headers.get("origin");
  if (origin === null) return false;
  const host = URL.parse(origin)?.host;
  return host === undefined || (host !== headers.get("host") && host !== new URL(appUrl).host);
}
