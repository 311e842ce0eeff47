import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { HeldLine } from "@/lib/run/route-evidence";
import { isObject, type JsonObject, listOf, parseJson } from "../json";
import { labelsIn } from "../variant-labels";

/** What a WebMCP tool answered, out of whatever it was wrapped in. Prose is a string. */
export interface ToolAnswer {
  data: unknown;
  isError: boolean;
}

/** An object's plain values, by `keyOf` their names. */
export type Fields = Record<string, string | number>;

export interface ToolProduct {
  fields: Fields;
  variants: { fields: Fields; labels: string[]; isSoldOut: boolean }[];
  /** The store lists each variant as a product of its own. */
  isFlat: boolean;
}

const MOST_OBJECTS = 5000;
const LINE_LISTS = /^(cart)?(lines|lineitems|items|entries|rows|contents|cart|basket|bag)$/;
const VARIANT_LISTS = /^(variants|variations|skus)$/;
const VARIANT_IDS = /^((product)?variant|variation|merchandise|sku)(id)?$/;
const VARIANT_HOLDERS = /^(item|variant|merchandise)$/;
const ASIDE = /recommend|related|suggest|upsell|saved|wish/;
/** In a page's source. */
export const SIGN_OF_TOOLS = /modelContext|webmcp|toolname=/i;
export const QUANTITY_KEY = /^(quantity|qty|count|units)$/;

/** `variantId`, `variant_id` and `variant-id` are one name. */
export function keyOf(name: string): string {
  return foldWords(name).replaceAll(" ", "");
}

function unwrap(value: unknown): unknown {
  if (typeof value === "string") return parseJson(value) ?? value;
  if (!isObject(value)) return value;
  if (value.structuredContent) return value.structuredContent;
  const texts = listOf(value.content).flatMap((part) =>
    isObject(part) && typeof part.text === "string" ? part.text : [],
  );
  return texts.length > 0 ? (texts.map(parseJson).find((part) => typeof part === "object") ?? texts.join("\n")) : value;
}

function saysError(value: unknown): boolean {
  if (typeof value === "string") return WORDS.trouble.within(value.slice(0, 80));
  if (!isObject(value)) return false;
  const { isError, error, errors, userErrors, ok, success } = value;
  return Boolean(isError || error || listOf(errors ?? userErrors).length > 0) || ok === false || success === false;
}

export function readToolAnswer(output: string): ToolAnswer {
  const wrapped = parseJson(output) ?? null;
  const data = unwrap(typeof wrapped === "string" ? unwrap(wrapped) : wrapped);
  return { data, isError: (isObject(wrapped) && wrapped.isError === true) || saysError(data) };
}

/** Outermost first, and nothing that lies beside the subject. */
function objectsIn(data: unknown): JsonObject[] {
  const found = listOf(data).filter(isObject);
  for (const object of found) {
    if (found.length > MOST_OBJECTS) break;
    for (const [name, value] of Object.entries(object)) {
      if (!ASIDE.test(keyOf(name))) found.push(...listOf(value).slice(0, MOST_OBJECTS).filter(isObject));
    }
  }
  return found;
}

export function fieldsOf(object: unknown): Fields {
  return Object.fromEntries(
    Object.entries(isObject(object) ? object : {}).flatMap(([name, value]) =>
      (typeof value === "string" && value !== "") || typeof value === "number" ? [[keyOf(name), value]] : [],
    ),
  );
}

/** A plain list, or GraphQL's `nodes` or `edges`. */
function listIn(value: unknown): JsonObject[] | null {
  const list = isObject(value) ? (value.nodes ?? value.edges) : value;
  if (!Array.isArray(list) || !list.every(isObject)) return null;
  return list.map((entry) => (isObject(entry.node) ? entry.node : entry));
}

function listsNamed(object: JsonObject, names: RegExp): JsonObject[][] {
  return Object.entries(object).flatMap(([name, value]) => {
    const list = names.test(keyOf(name)) ? listIn(value) : null;
    return list ? [list] : [];
  });
}

/** The words that tell one variant from another: its title, and the values of its options. */
function wordsOf(object: JsonObject): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    const key = keyOf(name);
    if (typeof value === "string")
      return /(title|name|label)$|^(variant|size|colou?r|option\d?)$/.test(key) ? value : [];
    if (!/options|attributes/.test(key)) return [];
    const values = isObject(value)
      ? Object.values(value)
      : listOf(value).map((one) => (isObject(one) ? (one.value ?? one.label) : one));
    return values.filter((one) => typeof one === "string");
  });
}

function lineOf(line: JsonObject, ownIds: readonly string[]): HeldLine {
  const inner = Object.entries(line).flatMap(([name, value]) =>
    isObject(value) && /^(item|variant|merchandise|product)$/.test(keyOf(name)) ? [{ key: keyOf(name), value }] : [],
  );
  const own = Object.entries(fieldsOf(line));
  const ids = [
    // A plain `id` may be the line's own, so it counts only where it is the one that we asked for.
    ...own.filter(
      ([key, value]) => VARIANT_IDS.test(key) || (/(id|code)$/.test(key) && ownIds.includes(String(value))),
    ),
    ...inner
      .flatMap(({ key, value }) => (VARIANT_HOLDERS.test(key) ? Object.entries(fieldsOf(value)) : []))
      .filter(([key]) => /^(id|sku)$/.test(key)),
  ];
  const described = [line, ...inner.flatMap(({ value }) => [value.product, value].filter(isObject))];
  const quantity = Number(own.find(([key]) => QUANTITY_KEY.test(key))?.[1]);
  return {
    ids: ids.map(([, value]) => String(value)),
    text: described.flatMap(wordsOf).join(" "),
    quantity: Number.isFinite(quantity) ? quantity : null,
  };
}

function linesInProse(text: string): HeldLine[] | null {
  const lines = text.split(/[\n;]/).flatMap((row) => {
    const counted = /(?:^|\s)(\d+)\s?[x×]\s|\s[x×]\s?(\d+)\b|\b(?:qty|quantity)\W*(\d+)/i.exec(row);
    return counted ? { ids: [], text: row.trim(), quantity: Number(counted.slice(1).find(Boolean)) } : [];
  });
  return lines.length > 0 ? lines : WORDS.cartEmpty.within(text) ? [] : null;
}

function isCounted(list: readonly JsonObject[]): boolean {
  return list.every((entry) => Object.keys(fieldsOf(entry)).some((key) => QUANTITY_KEY.test(key)));
}

/** The lines of a cart. Null where the answer is none that we can read. */
export function cartLinesIn({ data, isError }: ToolAnswer, ownIds: readonly string[]): HeldLine[] | null {
  if (isError) return null;
  if (typeof data === "string") return linesInProse(data);
  const objects = objectsIn(data);
  const bare = listIn(data);
  const lists = bare
    ? [bare]
    : objects.flatMap((object) => [
        ...listsNamed(object, LINE_LISTS),
        ...listsNamed(object, /^products$/).filter(isCounted),
      ]);
  const lines = lists.find((list) => list.length > 0) ?? lists[0];
  const { itemcount, totalquantity } = fieldsOf(data);
  const count = itemcount ?? totalquantity;
  if (lines?.length) return lines.map((line) => lineOf(line, ownIds));
  return count === 0 || (lines && count === undefined) ? [] : null;
}

function isSoldOut(variant: JsonObject): boolean {
  return objectsIn(variant).some((object) =>
    Object.entries(object).some(
      ([name, value]) => /^(available(forsale)?|instock|stock)$/.test(keyOf(name)) && (value === false || value === 0),
    ),
  );
}

export function handleOf(productUrl: string): string {
  return (
    new URL(productUrl).pathname
      .split("/")
      .findLast(Boolean)
      ?.replace(/\.\w+$/, "") ?? ""
  );
}

function sharedFields(objects: readonly JsonObject[]): Fields {
  const [first = {}, ...rest] = objects.map(fieldsOf);
  return Object.fromEntries(Object.entries(first).filter(([key, value]) => rest.every((each) => each[key] === value)));
}

/** The product of this name or handle, in the answer to a search or a look-up. */
export function productIn({ data }: ToolAnswer, name: string, handle: string): ToolProduct | null {
  const hasHandle = (object: JsonObject): boolean => {
    const fields = fieldsOf(object);
    return handle === (fields.handle ?? fields.slug);
  };
  const hasName = (object: JsonObject): boolean => {
    const fields = fieldsOf(object);
    return (
      foldWords(String(fields.title ?? fields.name ?? fields.producttitle ?? fields.productname ?? "")) ===
      foldWords(name)
    );
  };
  const objects = objectsIn(data);
  const isIt = objects.some(hasHandle) ? hasHandle : hasName;
  const found = objects.find(isIt);
  if (!found) return null;
  const [nested] = listsNamed(found, VARIANT_LISTS);
  const lists = [data, ...objects.flatMap((object) => Object.values(object))].map(listIn);
  const rows = lists.find((list) => list?.includes(found))?.filter(isIt) ?? [];
  const isFlat = !nested && rows.length > 1;
  const variants = (isFlat ? rows : (nested ?? [])).map((variant) => ({
    fields: fieldsOf(variant),
    labels: [...new Set(wordsOf(variant).flatMap((words) => labelsIn(words, name)))],
    isSoldOut: isSoldOut(variant),
  }));
  return { fields: sharedFields(isFlat ? rows : [found]), variants, isFlat };
}

/** The address at which a person is to pay. `isBare`: the tool was asked for nothing else, so any address is it. */
export function checkoutUrlIn({ data }: ToolAnswer, isBare: boolean): string | null {
  if (typeof data === "string") return isBare ? (/https?:\/\/[^\s"'<>)]*[^\s"'<>).,]/.exec(data)?.[0] ?? null) : null;
  const names = isBare ? /^(checkout|continue|redirect)?(url|link|href)$/ : /^(checkout|continue)url$/;
  const found = objectsIn(data)
    .slice(0, 3)
    .flatMap((object) => Object.entries(fieldsOf(object)))
    .find(([key, value]) => names.test(key) && /^(https?:\/)?\//.test(String(value)));
  return found ? String(found[1]) : null;
}
