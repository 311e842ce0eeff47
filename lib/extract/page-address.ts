import { oncePerPage, type Page } from "./page";
import { parseUrl, routeOf } from "./url";

/** Parameters that pick a variant, a language or a campaign, and so leave the page the same. */
const INCIDENTAL =
  /^(?:utm_.*|variant.*|attribute_.*|colou?r|size|ref|gclid|fbclid|srsltid|lang|locale|currency|v|_.*)$/i;

const ownAddresses = oncePerPage((page) =>
  [page.url, trustedCanonical(page)].flatMap((address) => {
    const own = parseUrl(address ?? "");
    return own ? [{ own, ownRoute: routeOf(own) }] : [];
  }),
);

/** Whether an address, possibly relative, is this page's. The host is not compared: staging sites keep the live one. */
export function isThisPage(page: Page, href: string): boolean {
  const url = parseUrl(href, page.baseUrl);
  if (!url) return false;
  const route = routeOf(url);
  return ownAddresses(page).some(({ own, ownRoute }) => {
    if (ownRoute !== route) return false;
    return [...url.searchParams].every(
      ([name, value]) => INCIDENTAL.test(name) || (own.searchParams.get(name) ?? value) === value,
    );
  });
}

/** The part of a query that makes it another page. */
export function essentialQuery(url: URL): string {
  return [...url.searchParams]
    .map(([name, value]) => (/^(?:utm_|variant|attribute_)/.test(name) ? "" : `&${name}=${value}`))
    .join("");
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
