import { z } from "zod";
import type { UcpVersion } from "@/lib/run/protocol-evidence";
import { isObject, type JsonObject, listOf, scalarText } from "../json";
import { labelsIn } from "../variant-labels";
import { amount, each, members, text, uri } from "./fields";
import { ucpHeader } from "./ucp-profile";
import { ucpMessages } from "./ucp-session";

const price = members({ amount, currency: text.regex(/^[A-Z]{3}$/, "expected a code such as USD") });
const priceRange = members({ min: price, max: price });
const description = members({}, each(text, "plain", "html", "markdown")).refine(
  (formats) => Object.keys(formats).length > 0,
  "it is empty",
);
const NAMED = { id: text, title: text, description };
const SHOWN = {
  handle: text,
  url: uri,
  categories: z.array(members({ value: text }, { taxonomy: text })),
  media: z.array(members({ type: text, url: uri }, { alt_text: text, ...each(z.int().min(1), "width", "height") })),
  tags: z.array(text),
};

const variant = members(
  { ...NAMED, price },
  {
    ...SHOWN,
    sku: text,
    barcodes: z.array(members({ type: text, value: text })),
    list_price: price,
    availability: members({}, { available: z.boolean(), status: text }),
    options: z.array(members({ name: text, label: text }, { id: text })),
  },
);

const product = members(
  { ...NAMED, price_range: priceRange, variants: z.array(variant).min(1) },
  {
    ...SHOWN,
    list_price_range: priceRange,
    options: z.array(members({ name: text, values: z.array(members({ label: text }, { id: text })).min(1) })),
  },
);

export function ucpSearchSchema(version: UcpVersion): z.ZodType {
  const pagination = members({ has_next_page: z.boolean() }, { cursor: text, total_count: amount }).refine(
    (page) => !page.has_next_page || "cursor" in page,
    "a next page needs a cursor",
  );
  return members(
    { ucp: ucpHeader(version, "other"), products: z.array(product) },
    { pagination, messages: ucpMessages(version) },
  );
}

export interface ListedVariant {
  id: string;
  sku: string | null;
  productTitle: string;
  /** Its product's page, or the last part of that address. */
  place: string | null;
  /** The values of its options, such as "M". */
  labels: string[];
  available: boolean | null;
}

/** The variants in a search's answer, also in one that breaks the schema. */
export function listedVariants(answer: JsonObject): ListedVariant[] {
  const objects = (value: unknown): JsonObject[] => listOf(value).filter(isObject);
  return objects(answer.products).flatMap(({ title, variants, url, handle }) =>
    objects(variants).flatMap(({ id, sku, options, availability, title: own }) => {
      if (typeof id !== "string") return [];
      const available = isObject(availability) ? availability.available : null;
      const labels = objects(options).flatMap(({ label }) => (typeof label === "string" ? [label] : []));
      return {
        id,
        sku: typeof sku === "string" ? sku : null,
        productTitle: typeof title === "string" ? title : "",
        place: [url, handle].find((value) => typeof value === "string") ?? null,
        labels: labels.length > 0 || typeof own !== "string" ? labels : labelsIn(own, scalarText(title)),
        available: typeof available === "boolean" ? available : null,
      };
    }),
  );
}
