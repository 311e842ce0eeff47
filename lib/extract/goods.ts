import { WORDS } from "@/lib/lexicon";
import type { Goods } from "@/lib/run/route-evidence";
import { isSoldOut } from "./availability";
import { closest, type PageElement } from "./html/element";
import { descendantsOf, type Page, parsePage, sourceTextOf } from "./page";
import { inspectProduct } from "./product";
import { ownControls } from "./shown/shown";
import { readStoreCountry } from "./store-country";
import { labelsIn, withValues } from "./variant-labels";

interface Sold {
  id: string | null;
  sku: string | null;
  labels: string[];
  isSoldOut: boolean;
}

const VARIANT_FIELD = /^(id|variant|variant[_-]?id|variation[_-]?id|sku)$/i;
const PRODUCT_FIELD = /^(product|product[_-]?id|id[_-]product|add-to-cart)$/i;
const MOST_VARIANTS = 250;

function addFormFields(page: Page): PageElement[] {
  const forms = ownControls(page).flatMap(({ form }) => form ?? []);
  return forms
    .slice(0, 1)
    .flatMap((form) => descendantsOf(page, form, 1500).filter(({ attributes }) => attributes.name));
}

function variantsInForm(page: Page, fields: readonly PageElement[], productName: string): Sold[] {
  return fields
    .filter(({ attributes }) => VARIANT_FIELD.test(attributes.name ?? ""))
    .flatMap((field) => {
      const isSku = field.attributes.name?.toLowerCase() === "sku";
      const choices = field.tag === "select" ? descendantsOf(page, field, MOST_VARIANTS) : [field];
      return choices.flatMap((choice) => {
        const { value, type } = choice.attributes;
        const holder = type === "radio" ? closest(choice, ({ tag }) => tag === "label", 2) : choice;
        const text = holder ? sourceTextOf(page, holder) : "";
        // A price or a word on stock follows the values.
        const labels = labelsIn(text.replace(/\(.*\)/, ""), productName).filter(
          (label) => !/\p{Sc}|\d[.,]\d\d\b/u.test(label) && !WORDS.soldOut.within(label),
        );
        const isOff = "disabled" in choice.attributes || WORDS.soldOut.within(text);
        return value && value !== "0"
          ? { id: isSku ? null : value, sku: isSku ? value : null, labels, isSoldOut: isOff }
          : [];
      });
    });
}

function variantsInMarkup(page: Page, productName: string): Sold[] {
  return (inspectProduct(page).structured?.variants ?? [])
    .slice(0, MOST_VARIANTS)
    .map(({ name, sku, url, availability }) => ({
      id: URL.parse(url ?? "", page.url)?.searchParams.get("variant") ?? null,
      sku,
      labels: labelsIn(name ?? "", productName),
      isSoldOut: isSoldOut(availability),
    }));
}

/** The form's come first, as it holds the one that the page would add. */
function merged(inForm: readonly Sold[], inMarkup: readonly Sold[]): Sold[] {
  const isSame = (a: Sold, b: Sold): boolean =>
    (a.id !== null && (a.id === b.id || (b.id === null && b.sku?.split(/\W/).includes(a.id) === true))) ||
    (a.sku !== null && a.sku === b.sku) ||
    (a.labels.length > 0 && a.labels.join() === b.labels.join()) ||
    (inForm.length === 1 && inMarkup.length === 1);
  const joined = inForm.map((own) => {
    const twin = inMarkup.find((other) => isSame(own, other));
    if (!twin) return own;
    const labels = own.labels.length > 0 ? own.labels : twin.labels;
    return { id: own.id ?? twin.id, sku: own.sku ?? twin.sku, labels, isSoldOut: own.isSoldOut || twin.isSoldOut };
  });
  const rest = inMarkup.filter((other) => !inForm.some((own) => isSame(own, other)));
  // Beside a form that lists them all, what is left in the markup is the same variants by other names.
  return inForm.length > 1 ? joined : [...joined, ...rest];
}

/** The variant that has the wanted options, or any that is on sale. Null when the page is not one product's. */
export function readGoods(html: string, url: string, wanted: Goods["options"], served = html): Goods | null {
  const page = parsePage(html, url);
  const { product } = inspectProduct(page);
  if (!product?.name) return null;
  const { name, currency } = product;
  const fields = addFormFields(page);
  const variants = merged(variantsInForm(page, fields, name), variantsInMarkup(page, name));
  const inStockFirst = variants.toSorted((a, b) => Number(a.isSoldOut) - Number(b.isSoldOut));
  const values = wanted.map(({ value }) => value);
  const chosen = values.length === 0 ? inStockFirst[0] : withValues(inStockFirst, values);
  const others = chosen ? variants.filter((variant) => variant !== chosen) : [];
  const labels = others.length > 0 ? (chosen?.labels ?? []) : [];
  return {
    url,
    name,
    product_id: fields.find(({ attributes }) => PRODUCT_FIELD.test(attributes.name ?? ""))?.attributes.value ?? null,
    variant_id: chosen?.id ?? null,
    sku: chosen?.sku ?? (variants.length > 1 || values.length > 0 ? null : product.sku),
    options: wanted.length > 0 ? wanted : labels.map((value) => ({ name: "", value })),
    others: others.map(({ id, sku, labels }) => ({ ids: [id, sku].filter((each) => each !== null), labels })),
    sold_out: chosen?.isSoldOut ?? isSoldOut(product.availability),
    currency,
    country: readStoreCountry(served + html, page, currency),
  };
}
