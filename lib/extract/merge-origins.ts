import type { RunProduct } from "@/lib/run/product";

import type { Page } from "./page";
import { type Origins, overrulesPrice, overrulesSku, overrulesStock } from "./shown/overrule";

import { findAddressCode, findOtherCode } from "./shown/shown-sku";

type Field = keyof RunProduct["sources"];
type Source = NonNullable<RunProduct["sources"][Field]>;
type Claim = { value: string; source: Source } | null;

/** Markup is believed first, then Open Graph, then the page, except where the page plainly tells a shopper otherwise. */
export function mergeOrigins(page: Page, origins: Origins): RunProduct {
  const { structured, openGraph, shown } = origins;
  const marked = (field: Field): Claim => claim(structured?.[field], structured?.sources[field] ?? "json-ld");
  const stated = (field: Exclude<Field, "name">): Claim => marked(field) ?? claim(openGraph[field], "open-graph");
  const unless = (overruled: boolean, believed: Claim): Claim => (overruled ? null : believed);
  const claims: Record<Field, Claim> = {
    name:
      marked("name") ??
      claim(shown.heading, "page") ??
      claim(openGraph.title ?? page.title, openGraph.title ? "open-graph" : "page"),
    price: unless(overrulesPrice(page, origins), stated("price")) ?? claim(shown.price?.amount, "page"),
    currency: stated("currency") ?? claim(shown.price?.currency, "page"),
    availability:
      unless(overrulesStock(page, origins), stated("availability")) ?? claim(shown.availability?.value, "page"),
    sku:
      unless(overrulesSku(page, origins), marked("sku")) ??
      claim(shown.sku, "page") ??
      stated("sku") ??
      claim(findAddressCode(page) ?? findOtherCode(page), "page"),
  };
  const { name, price, currency, availability, sku } = claims;
  return {
    url: page.url,
    name: name && withoutSiteName(name.value, page),
    price: price?.value ?? null,
    currency: currency?.value ?? null,
    availability: availability?.value ?? null,
    sku: sku?.value ?? null,
    sources: Object.fromEntries(Object.entries(claims).map(([field, believed]) => [field, believed?.source ?? null])),
  };
}

function claim(value: string | null | undefined, source: Source): Claim {
  return value ? { value, source } : null;
}

/** Some platforms use the page's title, "Mug — The Pottery", as the product's name. */
function withoutSiteName(name: string, { meta }: Page): string {
  const site = meta.get("og:site_name");
  const rest = site && name.endsWith(site) ? name.slice(0, -site.length) : "";
  return /\S [|—–-] $/.test(rest) ? rest.slice(0, -3) : name;
}
