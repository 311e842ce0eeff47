import type { Page } from "./page";

const STATED = [
  /\bShopify\.country\s*=\s*["']([A-Z]{2})["']/,
  /"(?:addressCountry|applicableCountry)"\s*:\s*\[?\s*"([A-Z]{2})"/,
];
/** Country domains that are sold to anyone, and the union, which is no country. */
const NO_HOMES = /^(AI|CC|CO|EU|FM|GG|IO|LY|ME|SH|TO|TV|WS)$/;

function asCountry(code: string | undefined): string | null {
  const upper = code?.toUpperCase().replace("UK", "GB") ?? "";
  return /^[A-Z]{2}$/.test(upper) && !upper.startsWith("X") && !NO_HOMES.test(upper) ? upper : null;
}

/** Unlike a domain or a currency, a language tag may be mistyped, as "de-EN" is. Intl's names are slow to load. */
function countryOfLanguage(spoken: string, region = new Intl.Locale(spoken).maximize().region): string | null {
  const country = asCountry(region);
  return country && new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(country) ? country : null;
}

/** The country that a page sells in, as ISO 3166-1. Its language comes last, as themes ship with `en-US`. */
export function readStoreCountry(html: string, page: Page, currency: string | null): string | null {
  const language = page.elements.find(({ tag }) => tag === "html")?.attributes.lang ?? page.meta.get("og:locale");
  const [, spoken, region] = /^([a-z]{2})(?:[-_]([a-z]{2})\b)?/i.exec(language ?? "") ?? [];
  return (
    STATED.map((pattern) => pattern.exec(html)?.[1]).find(Boolean) ??
    asCountry(URL.parse(page.url)?.hostname.split(".").at(-1)) ??
    asCountry(currency?.slice(0, 2)) ??
    (spoken && spoken.toLowerCase() !== "en" ? countryOfLanguage(spoken, region) : null)
  );
}
