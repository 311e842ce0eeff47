import { z } from "zod";
import { bindingSchema, protocolCallSchema } from "./protocol-evidence";
import { timestampSchema } from "./vocabulary";
import { orderSeenSchema } from "./walk-evidence";

/** A tool that a page registers through WebMCP. Its words are the store's. */
export const pageToolSchema = z.object({
  name: z.string(),
  description: z.string(),
  input_schema: z.json().nullable(),
  /** The page itself marks it as one with consequences. */
  consequential: z.boolean(),
  /** A form that is only filled in, and left for a person to send. */
  awaits_person: z.boolean(),
});
export type PageTool = z.infer<typeof pageToolSchema>;

const knownVariantSchema = z.object({
  /** Every id and SKU that the store has for it. */
  ids: z.array(z.string()),
  /** The values of its options, such as "M". */
  labels: z.array(z.string()),
});
export type KnownVariant = z.infer<typeof knownVariantSchema>;

/** The variant to buy, as its product's page tells of it. */
export const goodsSchema = z.object({
  url: z.string(),
  name: z.string(),
  product_id: z.string().nullable(),
  variant_id: z.string().nullable(),
  sku: z.string().nullable(),
  /** A name is empty where the page gave only the value. */
  options: z.array(z.object({ name: z.string(), value: z.string() })),
  /** The product's other variants. */
  others: z.array(knownVariantSchema),
  sold_out: z.boolean(),
  currency: z.string().nullable(),
  country: z.string().nullable(),
});
export type Goods = z.infer<typeof goodsSchema>;

const ucpTrialSchema = z.object({
  /** Why no cart was asked for, for a shop owner. */
  not_tried: z.string().nullable(),
  /** `is_listed`: the store itself gave this id as one on sale, so that a refusal of it is not our guess's fault. */
  item: z.object({ id: z.string(), is_listed: z.boolean() }).nullable(),
  calls: z.array(protocolCallSchema.extend({ resource: bindingSchema.shape.resource })),
  /** The endpoint asked us to stay away until then. */
  resume_at: timestampSchema.nullable(),
});
export type UcpTrial = z.infer<typeof ucpTrialSchema>;

export const toolPurposeSchema = z.enum(["search", "product", "read_cart", "add", "checkout"]);
export type ToolPurpose = z.infer<typeof toolPurposeSchema>;

const toolCallSchema = z.object({
  kind: z.literal("call"),
  tool: z.string(),
  purpose: toolPurposeSchema,
  at: timestampSchema,
  input: z.json(),
  /** Every value in the input is one that the store gave for that very field. Otherwise a failure may be ours. */
  is_sure: z.boolean(),
  /** `left`: the page was replaced during the call. `asked`: the page put a question to its visitor. */
  ending: z.enum(["answered", "threw", "hung", "left", "asked"]),
  /** The answer as JSON, or the error. */
  output: z.string(),
  /** What it asked of the store. The status is null where no answer came. */
  requests: z.array(z.object({ method: z.string(), url: z.string(), status: z.number().int().nullable() })),
  /** What we stopped unsent: a write that may order, or a page that robots.txt closes or that lies elsewhere. */
  stopped: z.array(z.object({ url: z.string(), why: z.enum(["may_order", "robots_closed", "elsewhere"]) })),
  page_changed: z.boolean(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

export const heldLineSchema = z.object({
  /** Ids and SKUs that are surely those of its variant. */
  ids: z.array(z.string()),
  text: z.string(),
  quantity: z.number().nullable(),
});
export type HeldLine = z.infer<typeof heldLineSchema>;

/** The store's own cart page; `lines` is null where it could not be read. */
const cartPageSchema = z.object({
  kind: z.literal("cart_page"),
  url: z.string(),
  lines: z.array(heldLineSchema).nullable(),
});

/** Where the way to the checkout led. `handoff` was stopped unsent; `other` is a page that we could not place. */
const arrivalSchema = z.object({
  kind: z.literal("arrival"),
  url: z.string(),
  found: z.enum(["checkout", "handoff", "error", "other"]),
  status: z.number().int().nullable(),
  /** No tool leads there, so the cart's own control was pressed. */
  by_page: z.boolean().optional(),
});
export type Arrival = z.infer<typeof arrivalSchema>;

const toolStepSchema = z.discriminatedUnion("kind", [toolCallSchema, cartPageSchema, arrivalSchema]);
export type ToolStep = z.infer<typeof toolStepSchema>;

const webMcpTrialSchema = z.object({
  /** Why we went no further, where no call says it. */
  not_tried: z.string().nullable(),
  /** The variant, with what the store's own tools added to what its page said. */
  wanted: knownVariantSchema.extend({ others: z.array(knownVariantSchema) }).nullable(),
  steps: z.array(toolStepSchema),
  order_seen: orderSeenSchema.nullish(),
});
export type WebMcpTrial = z.infer<typeof webMcpTrialSchema>;

/** What a walk learnt of the routes besides the browser. A trial is null where it was not asked for or not offered. */
export const routeEvidenceSchema = z.object({
  asked: z.boolean(),
  /** Those of the product's page. Null where we saw none, or the browser has no WebMCP. */
  tools: z.array(pageToolSchema).nullable(),
  goods: goodsSchema.nullable(),
  ucp: ucpTrialSchema.nullable(),
  webmcp: webMcpTrialSchema.nullable(),
});
export type RouteEvidence = z.infer<typeof routeEvidenceSchema>;
