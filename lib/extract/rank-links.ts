import { WORDS } from "@/lib/lexicon";
import patterns from "./link-patterns.json";
import { essentialQuery, isHomeUrl } from "./page-address";
import { hashRoute, parseUrl, routeOf } from "./url";

/** Plain data, so that links from served HTML and from a live browser are ranked alike. */
export interface Link {
  url: string;
  text: string;
  hasImage: boolean;
  nearPrice: boolean;
  soldOut: boolean;
  region: "header" | "nav" | "main" | "footer";
}

export type RankedLink<T extends Link = Link> = T & { expected: "product" | "listing"; score: number };

interface Address {
  url: URL;
  segments: string[];
  parameters: Map<string, string>;
}

const REGION_SCORES = { main: 1, nav: 1, header: 0.5, footer: -0.5 };
/** From this score on, a link is taken for a product's. */
const LIKELY_PRODUCT = 4;

/** Best first, one for each address. Links that act, and those to accounts, carts and legal pages, are left out. */
export function rankProductLinks<T extends Link>(links: readonly T[], fromUrl: string): RankedLink<T>[] {
  const from = parseUrl(fromUrl);
  const byAddress = new Map<string, { link: T; address: Address }>();
  for (const link of links) {
    const address = readAddress(link.url, fromUrl);
    if (!address || isOffLimits(address, link) || (from && keyOf(address.url) === keyOf(from))) continue;
    const known = byAddress.get(keyOf(address.url));
    if (known) known.link = joined(known.link, link);
    else byAddress.set(keyOf(address.url), { link, address });
  }
  return [...byAddress.values()]
    .map(({ link, address }) => ranked(link, address, from))
    .sort((a, b) => b.score - a.score);
}

/** The same for bare addresses, as a sitemap gives them. */
export function rankProductUrls(urls: readonly string[], fromUrl: string): RankedLink[] {
  const bare = { text: "", hasImage: false, nearPrice: false, soldOut: false, region: "main" } as const;
  return rankProductLinks(
    urls.map((url) => ({ url, ...bare })),
    fromUrl,
  );
}

function readAddress(href: string, base: string): Address | null {
  const url = parseUrl(href, base);
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  const query = [...url.searchParams, ...new URLSearchParams(hashRoute(url).split("?")[1])];
  const parameters = new Map(query.map(([name, value]) => [name.toLowerCase(), value.toLowerCase()]));
  return { url, parameters, segments: routeOf(url).split("/").filter(Boolean) };
}

function keyOf(url: URL): string {
  return url.origin + url.pathname.replace(/\/+$/, "") + essentialQuery(url) + hashRoute(url).replace(/^\/$/, "");
}

/** A card's picture and its name are often two links. */
function joined<T extends Link>(a: T, b: T): T {
  const first = REGION_SCORES[b.region] > REGION_SCORES[a.region] || (b.nearPrice && !a.nearPrice) ? b : a;
  return {
    ...first,
    text: first.text || a.text || b.text,
    hasImage: a.hasImage || b.hasImage,
    nearPrice: a.nearPrice || b.nearPrice,
    soldOut: a.soldOut || b.soldOut,
  };
}

function isOffLimits({ segments, parameters }: Address, { text, nearPrice }: Link): boolean {
  if (patterns.fileTypes.includes(/\.(\w+)$/.exec(segments.at(-1) ?? "")?.[1] ?? "")) return true;
  if (patterns.actingParameters.some((name) => parameters.has(name)) || WORDS.addToCart.equals(text)) return true;
  const routed = ["action", "route", "controller", "page", "view", "do"].flatMap(
    (name) => parameters.get(name)?.split("/") ?? [],
  );
  const names = [...segments.map((segment) => segment.replace(/\.\w{3,4}$/, "")), ...routed];
  if (names.some((name) => patterns.actingWords.includes(name) || WORDS.wishlist.equals(name))) return true;
  // A product may be called "Basket" or "Press", so under a product's folder only the folders before it count.
  const folder = names.findIndex(
    (name) => patterns.productFolders.includes(name) || patterns.listingFolders.includes(name),
  );
  const telling =
    folder >= 0 ? names.slice(0, folder) : [...(nearPrice ? names.slice(0, 1) : names), nearPrice ? "" : text];
  return telling.some(
    (name) => WORDS.nonShopPages.equals(name) || WORDS.cart.equals(name) || WORDS.checkout.equals(name),
  );
}

function ranked<T extends Link>(link: T, address: Address, from: URL | null): RankedLink<T> {
  const product = productScore(link, address);
  const isEditorial =
    address.segments.slice(0, 2).some((segment) => WORDS.editorial.equals(segment)) ||
    WORDS.editorial.equals(link.text);
  const isProduct = product - (isEditorial ? 3 : 0) >= LIKELY_PRODUCT;
  const score = isProduct ? 10 + product - (link.soldOut ? 6 : 0) : listingScore(link, address, from) + product / 2;
  const placed = score + REGION_SCORES[link.region] - distancePenalty(address.url, from);
  // Gift cards and samples are bought in ways of their own.
  const isUnusual = /gift[-_ ]?(?:card|cert|voucher)|gutschein|carte[- ]cadeau|subscription/i.test(
    `${address.url.pathname} ${link.text}`,
  );
  return {
    ...link,
    url: address.url.href,
    expected: isProduct ? "product" : "listing",
    score: placed - (isUnusual ? 5 : 0) - (isEditorial ? 4 : 0),
  };
}

function productScore(link: Link, { segments, parameters }: Address): number {
  const last = segments.at(-1) ?? "";
  const inFolder = segments.slice(0, -1).some((segment) => patterns.productFolders.includes(segment));
  const inListing =
    segments.slice(-2).some((segment) => patterns.listingFolders.includes(segment)) ||
    patterns.listingParameters.some((name) => parameters.has(name));
  const hasId =
    patterns.productParameters.some((name) => parameters.has(name)) ||
    (parameters.has("id") && /prod|item|detail/.test([last, ...parameters.values()].join()));
  const looksSpecific = /\d{3,}|\.html?$/.test(last) || last.split("-").length >= 3;
  const byAddress =
    hasId || (inFolder && !inListing && !WORDS.shop.equals(last) && last !== "all")
      ? 4
      : inListing
        ? -3
        : looksSpecific
          ? 1.5
          : 0;
  return (
    byAddress +
    (link.nearPrice ? 4 : 0) +
    (link.hasImage && link.region === "main" ? 1.5 : 0) -
    (WORDS.shop.equals(link.text) ? 2 : 0)
  );
}

function listingScore(link: Link, { url, segments, parameters }: Address, from: URL | null): number {
  const subdomain = url.hostname !== from?.hostname && WORDS.shop.equals(url.hostname.split(".")[0] ?? "");
  const byAddress =
    subdomain ||
    [...segments, ...parameters.values()].some(
      (name) => WORDS.shop.within(name) || patterns.listingFolders.includes(name),
    ) ||
    patterns.listingParameters.some((name) => parameters.has(name));
  const isRefinement =
    url.pathname === from?.pathname && [...parameters.keys()].some((name) => /sort|order|filter|limit/.test(name));
  return (
    (byAddress ? 4 : 0) +
    (WORDS.shop.equals(link.text) ? 3 : WORDS.shop.within(link.text) ? 2 : 0) +
    (segments.at(-1) === "all" ? 1 : 0) -
    (isRefinement ? 5 : 0) -
    (isHomeUrl(url.href) && url.host === from?.host ? 4 : 0)
  );
}

/** The caller knows the scope; here a sibling host is only a little less likely, and any other much less. */
function distancePenalty(url: URL, from: URL | null): number {
  if (!from || url.hostname === from.hostname) return 0;
  const site = ({ hostname }: URL): string => hostname.split(".").slice(-2).join(".");
  return site(url) === site(from) || url.hostname.endsWith(`.${from.hostname}`) ? 0.5 : 12;
}
