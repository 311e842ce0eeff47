const SAFE_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

/**
 * Whether a browser sent this change on behalf of another site. Programs send neither header, and have no cookie of a
 * user's to misuse. A sibling subdomain counts as another site.
 */
export function isCrossSiteChange(method: string, headers: Headers, appUrl: string): boolean {
  if (SAFE_METHODS.has(method)) return false;
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site !== "same-origin" && site !== "none";
  const origin = headers.get("origin");
  if (origin === null) return false;
  const host = URL.parse(origin)?.host;
  return host === undefined || (host !== headers.get("host") && host !== new URL(appUrl).host);
}
