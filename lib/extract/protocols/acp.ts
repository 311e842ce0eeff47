import { z } from "zod";
import { isObject, type JsonObject } from "../json";
import WORDS from "./acp-words.json";
import { anyObject, dateTime, dateVersion, distinct, each, onlyMembers, text, uri } from "./fields";

export function isAcpDiscovery(document: JsonObject | null): document is JsonObject {
  return isObject(document?.protocol) ? document.protocol.name === "acp" || "api_base_url" in document : false;
}

export const acpDiscoverySchema: z.ZodType = onlyMembers({
  protocol: onlyMembers(
    { name: z.literal("acp"), version: dateVersion, supported_versions: distinct(dateVersion) },
    { documentation_url: uri },
  ),
  api_base_url: uri,
  transports: distinct(z.enum(["rest", "mcp"])),
  capabilities: onlyMembers(
    { services: distinct(z.enum(["checkout", "orders", "delegate_payment", "carts"])) },
    {
      extensions: z.array(onlyMembers({ name: text }, each(uri, "spec", "schema"))),
      intervention_types: distinct(z.enum(["3ds", "biometric", "address_verification"])),
      supported_currencies: distinct(text.regex(/^[a-z]{3}$/, "expected a code such as usd")),
      supported_locales: distinct(text),
    },
  ),
});

const objects = z.array(anyObject);

const totals = z.array(
  onlyMembers(
    { type: z.enum(WORDS.totalTypes), display_text: text, amount: z.int() },
    { presentment_amount: z.int(), description: text, breakdown: objects },
  ),
);

const line = onlyMembers(
  {
    id: text,
    item: onlyMembers({ id: text }, { name: text, unit_amount: z.int() }),
    quantity: z.int().min(1),
    totals,
  },
  {
    ...each(text, "name", "description", "product_id", "sku", "variant_id", "parent_id", "category"),
    ...each(text, "availability_status", "fulfillable_on", "tax_exemption_reason"),
    ...each(z.int(), "unit_amount", "available_quantity", "max_quantity_per_order"),
    ...each(objects, "disclosures", "custom_attributes", "variant_options", "discount_details"),
    ...each(anyObject, "marketplace_seller_details", "weight", "dimensions"),
    images: z.array(uri),
    tags: z.array(text),
    tax_exempt: z.boolean(),
  },
);

const fulfillmentOption = onlyMembers(
  { type: z.enum(["shipping", "digital", "pickup", "local_delivery"]), id: text, title: text, totals },
  {
    ...each(text, "description", "carrier", "pickup_type"),
    ...each(dateTime, "earliest_delivery_time", "latest_delivery_time", "ready_by", "pickup_by"),
    ...each(anyObject, "location", "delivery_window", "service_area"),
  },
);

const CONTENT = { content_type: z.enum(["plain", "markdown"]), content: text };
const ADVICE = {
  severity: z.enum(["info", "low", "medium", "high", "critical"]),
  resolution: z.enum(["recoverable", "requires_buyer_input", "requires_buyer_review"]),
  param: text,
};
const message = z.discriminatedUnion("type", [
  onlyMembers({ type: z.literal("info"), ...CONTENT }, ADVICE),
  onlyMembers({ type: z.literal("warning"), code: z.enum(WORDS.warningCodes), ...CONTENT }, ADVICE),
  onlyMembers({ type: z.literal("error"), code: z.enum(WORDS.errorCodes), ...CONTENT }, ADVICE),
]);

export const acpSessionSchema: z.ZodType = onlyMembers(
  {
    ...each(text, "id", "currency"),
    status: z.enum(WORDS.statuses),
    line_items: z.array(line),
    totals,
    fulfillment_options: z.array(fulfillmentOption),
    messages: z.array(message),
    links: z.array(onlyMembers({ type: z.enum(WORDS.linkTypes), url: uri }, { title: text })),
    capabilities: onlyMembers({}, { ...each(anyObject, "payment", "interventions"), extensions: z.array(z.unknown()) }),
  },
  {
    protocol: onlyMembers({ version: dateVersion }),
    ...each(text, "presentment_currency", "locale", "timezone", "quote_id"),
    ...each(dateTime, "exchange_rate_timestamp", "created_at", "updated_at", "expires_at", "quote_expires_at"),
    ...each(anyObject, "buyer", "fulfillment_details", "authentication_metadata", "metadata", "discounts", "order"),
    ...each(objects, "selected_fulfillment_options", "fulfillment_groups", "marketing_consent_options"),
    exchange_rate: z.number(),
    continue_url: uri,
  },
);

/** What a caller needs of a discovery document, also of one that breaks the schema. */
export const acpOfferSchema = z.object({
  protocol: z.object({ version: text.nullable().catch(null), supported_versions: z.array(text).catch([]) }),
  api_base_url: text.catch(""),
  transports: z.array(text).catch([]),
  capabilities: z.object({ services: z.array(text) }).catch({ services: [] }),
});
