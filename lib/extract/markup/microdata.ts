import type { PageElement } from "@/lib/extract/html/element";
import type { JsonObject } from "@/lib/extract/json";
import { type Page, sourceTextOf, textOf } from "@/lib/extract/page";

export interface Microdata {
  /** Items that are no other item's property, in the shape of JSON-LD. */
  items: JsonObject[];
  elementOf: Map<JsonObject, PageElement>;
}

export function readMicrodata(page: Page): Microdata {
  const items: JsonObject[] = [];
  const elementOf = new Map<JsonObject, PageElement>();
  const open: { item: JsonObject; lastIndex: number }[] = [];
  const referrers = new Map<string, JsonObject>();
  const scopes = new Map<PageElement, JsonObject>();
  for (const element of page.elements) {
    const { itemscope, itemtype, itemid, itemref } = element.attributes;
    if (itemscope === undefined && itemtype === undefined) continue;
    const item: JsonObject = Object.assign(Object.create(null), {
      "@type": itemtype?.trim().split(/\s+/),
      "@id": itemid,
    });
    scopes.set(element, item);
    elementOf.set(item, element);
    for (const id of itemref?.split(/\s+/) ?? []) referrers.set(id, item);
  }
  for (const element of scopes.size > 0 ? page.elements : []) {
    while ((open.at(-1)?.lastIndex ?? Infinity) < element.index) open.pop();
    const referrer = referrers.get(element.attributes.id ?? " ");
    if (referrer) open.push({ item: referrer, lastIndex: element.lastIndex });
    const owner = open.at(-1)?.item;
    const item = scopes.get(element);
    const names = element.attributes.itemprop?.trim().split(/\s+/) ?? [];
    if (owner) for (const name of names) addValue(owner, name, item ?? propertyValue(page, element, name));
    if (item && !(owner && names.length > 0)) items.push(item);
    if (item) open.push({ item, lastIndex: element.lastIndex });
  }
  return { items, elementOf };
}

function addValue(item: JsonObject, name: string, value: JsonObject | string): void {
  if (value === "") return;
  const values = item[name];
  if (Array.isArray(values)) values.push(value);
  else item[name] = [value];
}

function propertyValue(page: Page, element: PageElement, name: string): string {
  const { content, href, src, value, datetime } = element.attributes;
  if (name === "price" && element.struck) return "";
  const address = element.tag === "a" && /^(?:name|brand|sku)$/.test(name) ? undefined : (href ?? src);
  return (content ?? address ?? value ?? datetime ?? (textOf(page, element) || sourceTextOf(page, element))).trim();
}
