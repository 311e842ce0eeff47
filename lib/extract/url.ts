const LONGEST_URL = 8192;

/** The absolute address, or null unless it is http or https. */
export function resolveUrl(href: string | null | undefined, base?: string): string | null {
  if (href === null || href === undefined) return null;
  const url = parseUrl(href.trim(), base);
  return url && /^https?:$/.test(url.protocol) ? url.href : null;
}

export function parseUrl(href: string, base?: string): URL | null {
  return href.length <= LONGEST_URL && URL.canParse(href, base || undefined) ? new URL(href, base || undefined) : null;
}

export function withoutFragment(url: string): string {
  return url.replace(/#.*/s, "");
}

/** Its fragment goes too. */
export function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}

/** A fragment that a single-page app routes by, as opposed to a place on the page. */
export function hashRoute(url: URL): string {
  return /^#(?:[!/]|.*[/=])/.test(url.hash) ? url.hash.replace(/^#!?\/?/, "/") : "";
}

/** The path, followed by the hash route, in lower case and without escapes or a last slash. */
export function routeOf(url: URL): string {
  const route = url.pathname.replace(/\/$/, "") + (hashRoute(url).split("?")[0] ?? "").replace(/\/$/, "");
  try {
    return decodeURIComponent(route).toLowerCase();
  } catch {
    return route.toLowerCase();
  }
}
