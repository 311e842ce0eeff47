import { isObject, type JsonObject, listOf, scalarText } from "@/lib/extract/json";
import { type Fields, keyOf, QUANTITY_KEY } from "@/lib/extract/protocols/tool-output";
import { bareId, SHOPIFY_VARIANT } from "@/lib/extract/protocols/variant-id";
import { WORDS } from "@/lib/lexicon";
import type { Goods, ToolPurpose } from "@/lib/run/route-evidence";

/** All that we can put into a tool's input. */
export interface Knowledge {
  goods: Goods;
  handle: string;
  quantity: number;
  isShopify: boolean;
  /** Shopify's ids have two spellings; this asks for the less likely one. */
  isRespelled: boolean;
  /** What the store's own tools said of each. */
  product: Fields;
  variant: Fields;
  cart: Fields;
}

/** How closely a value names the goods. */
export const NAMES = { nothing: 0, words: 1, product: 2, variant: 3 } as const;

export interface Value {
  value: unknown;
  names: number;
  /** The store gave this value for this very field. */
  isSure: boolean;
  /** Worth sending even where the schema does not ask for it, beside whatever names the goods. */
  isWanted?: boolean;
}

export interface Field {
  name: string;
  schema: JsonObject;
  purpose: ToolPurpose;
}

const ACTIONS: Partial<Record<ToolPurpose, RegExp>> = {
  add: /^add(item|line)?s?$/,
  read_cart: /^(view|get|read|show|list)$/,
};

function choicesOf(schema: JsonObject): { value: unknown; words: string[] }[] {
  const titled = listOf(schema.anyOf ?? schema.oneOf)
    .filter(isObject)
    .filter((choice) => "const" in choice);
  const choices = titled.length > 0 ? titled : listOf(schema.enum).map((value): JsonObject => ({ const: value }));
  return choices.map(({ const: value, title = "" }) => ({
    value,
    words: [value, title].map((word) => keyOf(scalarText(word))),
  }));
}

function choose({ name, schema, purpose }: Field, { goods, variant, product }: Knowledge): Value | null {
  const choices = choicesOf(schema);
  const among = (wanted: readonly unknown[]): unknown =>
    choices.find(({ words }) => wanted.some((one) => one && words.includes(keyOf(String(one)))))?.value;
  if (/^(action|operation|op|mode|command)$/.test(keyOf(name))) {
    const action = choices.find(({ words }) => ACTIONS[purpose]?.test(words[0] ?? ""));
    return action ? { value: action.value, names: NAMES.nothing, isSure: true, isWanted: true } : null;
  }
  const named = goods.options.filter((option) => keyOf(option.name) === keyOf(name));
  const values = (named.length > 0 ? named : goods.options).map(({ value }) => value);
  const ofVariant = among([goods.variant_id, goods.sku, variant.id]) ?? among(values);
  if (ofVariant !== undefined) return { value: ofVariant, names: NAMES.variant, isSure: true, isWanted: true };
  const ofProduct = among([goods.name, goods.product_id, product.id]);
  if (ofProduct !== undefined) return { value: ofProduct, names: NAMES.product, isSure: true };
  return { value: schema.default ?? choices[0]?.value, names: NAMES.nothing, isSure: choices.length === 1 };
}

function first(names: number, sure: readonly unknown[], guesses: readonly unknown[] = []): Value | null {
  const isThere = (value: unknown): boolean => value !== undefined && value !== null && value !== "";
  const value = [...sure, ...guesses].find(isThere);
  return value === undefined ? null : { value, names, isSure: sure.some(isThere) };
}

function variantId({ name, schema }: Field, { goods, variant, isShopify, isRespelled }: Knowledge): Value | null {
  const given = variant.variantid ?? variant.id;
  const id = bareId(String(given ?? goods.variant_id ?? ""));
  if (!isShopify || !/^\d+$/.test(id)) return first(NAMES.variant, [given, goods.variant_id], [goods.sku]);
  const isLong = given
    ? String(given) !== id
    : /gid/i.test(scalarText(schema.description)) || keyOf(name) !== "variantid";
  const isNumber = listOf(schema.type).some((type) => type === "integer" || type === "number");
  return first(NAMES.variant, [isLong !== isRespelled && !isNumber ? SHOPIFY_VARIANT + id : id]);
}

function identify(field: Field, known: Knowledge): Value | null {
  const { goods, handle, product, variant } = known;
  const key = keyOf(field.name);
  const about = scalarText(field.schema.description);
  const isAdding = field.purpose === "add";
  const isId = /^(id|itemid|identifier|ids)$/.test(key);
  if (key === "cartid" || (isId && field.purpose === "read_cart"))
    return first(NAMES.nothing, [known.cart.cartid, known.cart.id]);
  if (/line(item)?id$|^(key|line)$/.test(key) || (isId && /\bline\b/i.test(about))) return null;
  if (isAdding && !isId && /(id|sku|code)$/.test(key) && variant[key] && key !== "productid")
    return first(NAMES.variant, [variant[key]]);
  if (/^(product)?(variant|variation|merchandise)(id)?$/.test(key)) return variantId(field, known);
  if (isId && isAdding && (/variant/i.test(about) || known.isShopify)) return variantId(field, known);
  if (/^(product)?sku$/.test(key)) return first(NAMES.variant, [goods.sku], [variant.id]);
  if (isId && isAdding && variant.id) return first(NAMES.variant, [variant.id]);
  if (isId || /^product(id|code)$/.test(key)) {
    const fromPage = isId ? [] : [goods.product_id];
    const guesses = isAdding ? [goods.product_id, goods.variant_id, goods.sku, handle] : [handle];
    const found = first(NAMES.product, [product[key], product.id, product.productid, ...fromPage], guesses);
    return found && { ...found, isWanted: !isId && found.isSure };
  }
  if (/^(product)?(handle|slug)$/.test(key)) return first(NAMES.product, [product[key]], [handle]);
  if (/^(product)?url$/.test(key)) return first(NAMES.product, [], [goods.url]);
  const isWords =
    /^(q|query|search(query|term|text)?|term|keywords?|text|(product|item)?(name|title)|product|item)$/.test(key);
  return isWords ? first(NAMES.words, [], [goods.name]) : null;
}

function plainValue(field: Field, known: Knowledge): Value | null {
  const key = keyOf(field.name);
  if (field.purpose !== "add") return identify(field, known);
  if (QUANTITY_KEY.test(key) || WORDS.quantity.equals(field.name)) {
    return { value: known.quantity, names: NAMES.nothing, isSure: true, isWanted: true };
  }
  const listed = /^(size|colou?r)$/.test(key) ? known.variant[key] : undefined;
  // What the page calls a value need not be what its tool does.
  const option = first(NAMES.variant, [listed], [known.goods.options.find(({ name }) => keyOf(name) === key)?.value]);
  return option ? { ...option, isWanted: true } : identify(field, known);
}

/** What to put into one field, in its type. Null where we have nothing for it. */
export function valueFor(field: Field, known: Knowledge): Value | null {
  const { schema } = field;
  if ("const" in schema) return { value: schema.const, names: NAMES.nothing, isSure: true };
  if (choicesOf(schema).length > 0) return choose(field, known);
  const found = plainValue(field, known);
  if (!found) return "default" in schema ? { value: schema.default, names: NAMES.nothing, isSure: true } : null;
  const types = listOf(schema.type);
  if (types.includes("string")) return { ...found, value: String(found.value) };
  if (!types.some((type) => type === "number" || type === "integer")) return types.length === 0 ? found : null;
  return Number.isFinite(Number(found.value)) ? { ...found, value: Number(found.value) } : null;
}
