import { oncePerPage, type Page } from "./page";
import { withoutSessionIds } from "./session-ids";
import { parseUrl, routeOf } from "./url";

/** Parameters that pick a variant, a language or a campaign, and so leave the page the same. */
const INCIDENTAL =
  /^(?:utm_.*|variant.*|attribute_.*|colou?r|size|ref|gclid|fbclid|srsltid|lang|language|locale|currency|v|_.*)$/i;

/** Parameters that say which page this is, on stores that keep their routes in the query. */
const ROUTING =
  /^(?:route|controller|main_page|page|page_id|cl|action|view|dispatch|option|id|p|pid|product.*|id_product|item|sku)$/i;

const ownAddresses = oncePerPage((page) =>
  [page.url, trustedCanonical(page)].flatMap((address) => parseUrl(address ?? "") ?? []),
);

function isSameRoute(first: URL, second: URL): boolean {
  if (routeOf(first) !== routeOf(second)) return false;
  const names = [...first.searchParams.keys(), ...second.searchParams.keys()].filter((name) => !INCIDENTAL.test(name));
  const shared = names.filter((name) => first.searchParams.has(name) && second.searchParams.has(name));
  const agree = (name: string): boolean => first.searchParams.get(name) === second.searchParams.get(name);
  if (!/^$|\.(php|aspx?|jsp|cgi)$/.test(routeOf(first)))
    return shared.filter((name) => ROUTING.test(name)).every(agree);
  return shared.length > 0 ? shared.every(agree) : names.length === 0;
}

/** The same page, whatever variant, campaign or session either address adds. */
export function isSamePage(first: string, second: string): boolean {
  const [a, b] = [parseUrl(withoutSessionIds(first)), parseUrl(withoutSessionIds(second))];
  return a !== null && b !== null && a.host === b.host && isSameRoute(a, b);
}

/** Whether an address, possibly relative, is this page's. The host is not compared: staging sites keep the live one. */
export function isThisPage(page: Page, href: string): boolean {
  const url = parseUrl(href, page.baseUrl);
  return url !== null && ownAddresses(page).some((own) => isSameRoute(own, url));
}

/** The part of a query that makes it another page. */
export function essentialQuery(url: URL): string {
  return [...url.searchParams].map(([name, value]) => (INCIDENTAL.test(name) ? "" : `&${name}=${value}`)).join("");
}

/** The root of a site, or of one of its languages. */
export function isHomeUrl(address: string): boolean {
  const url = parseUrl(address);
  if (!url || ![...url.searchParams.keys()].every((name) => INCIDENTAL.test(name))) return false;
  return /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?(?:\/(?:index\.\w+|home))?$/.test(routeOf(url));
}

/** Single-page apps leave the home page's canonical link on every route. */
function trustedCanonical({ canonicalUrl }: Page): string | null {
  return canonicalUrl && !isHomeUrl(canonicalUrl) ? canonicalUrl : null;
}
