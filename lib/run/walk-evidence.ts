import { z } from "zod";
import { attemptSchema } from "./attempt";
import { blobNameSchema } from "./blobs";
import { moveKindSchema, purchasePathsSchema, unpressedAddSchema, usedControlSchema } from "./controls";
import { exchangeSchema } from "./exchange";
import { stepNameSchema, timestampSchema } from "./vocabulary";

export type { PurchasePaths, UnpressedAdd, UsedControl } from "./controls";

/** A page that the browser showed. */
export const visitSchema = z.object({
  step: stepNameSchema,
  url: z.string(),
  at: timestampSchema,
  /** The page as served. Null for one that a script drew without a page load. */
  served: exchangeSchema.nullable(),
  /** The rendered page as UTF-8 HTML, with its shadow roots and the store's own frames flattened in. */
  rendered: blobNameSchema.nullable(),
  ready_ms: z.number().nullable(),
  ready_cap_hit: z.boolean(),
});
export type Visit = z.infer<typeof visitSchema>;

const cartReadingSchema = z.object({
  /** `count` and `checkout` stand in where no cart could be opened. */
  source: z.enum(["cart-page", "drawer", "count", "checkout"]),
  url: z.string(),
  holds_item: z.boolean(),
  /** The item's line, or the words that say the cart is empty. */
  quote: z.string().nullable(),
  quantity: z.number().nullable(),
  /** Every amount on the item's line, as decimal strings. */
  line_prices: z.array(z.string()),
});
export type CartReading = z.infer<typeof cartReadingSchema>;

export const moveSchema = z.object({
  kind: moveKindSchema,
  step: stepNameSchema,
  at: timestampSchema,
  url: z.string(),
  /** What was done or seen, for a shop owner. */
  summary: z.string(),
  control: usedControlSchema.nullable(),
  /** The viewport, taken just before a control is used. */
  screenshot: blobNameSchema.nullable(),
  cart_count: z.number().nullable(),
});
export type Move = z.infer<typeof moveSchema>;

/** Why a stage ended short of its goal. */
export const obstacleSchema = z.object({
  kind: z.enum([
    // What the store did.
    "challenge",
    "access_denied",
    "sign_in",
    "password_page",
    "age_gate",
    "overlay",
    "error_response",
    "never_loaded",
    "script_error",
    "no_product",
    "sold_out",
    "no_control",
    "no_effect",
    "store_message",
    "cart_empty",
    "no_checkout_form",
    "no_payment_method",
    "no_delivery_method",
    "checkout_masked",
    "enquiry_only",
    // Coming soon, catalog only, or sold by a link to another site.
    "not_for_sale",
    "minimum_order",
    // `url` is the address that robots.txt closes. It was not requested.
    "robots_closed",
    // We could not measure it, or cannot tell whose fault it is.
    "environment",
  ]),
  url: z.string(),
  /** A sentence of fact for a shop owner, quoting what was seen. */
  detail: z.string(),
  /** The maker of a challenge. */
  vendor: z.string().optional(),
  status: z.number().int().optional(),
  /** How many products showed the fault. It is called site-wide only from two. */
  products: z.number().int().optional(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

const stageFields = { at: timestampSchema, url: z.string(), obstacle: obstacleSchema.nullable() };

const findStageSchema = z.object({
  ...stageFields,
  /** Links or clicks from the home page to the product; null when none was found. */
  hops: z.number().int().nullable(),
  /** The product page, as an index into `visits`. */
  product_visit: z.number().int().nullable(),
  /** Product pages that were opened and passed over. */
  passed_over: z.array(z.object({ url: z.string(), why: z.string() })),
});
export type FindStage = z.infer<typeof findStageSchema>;

const confirmationSchema = z.object({
  /** From the click to the first sign of success; null when there was no sign. */
  confirm_ms: z.number().nullable(),
  sign: z.string().nullable(),
});
export type Confirmation = z.infer<typeof confirmationSchema>;

/** With no obstacle the add succeeded: the cart holds the item, or the click led to a payment processor. */
const addStageSchema = z.object({
  ...stageFields,
  ...confirmationSchema.shape,
  clicks: z.number().int(),
  options: z.array(z.object({ name: z.string(), value: z.string() })),
  /** The product's price on the page once the options were chosen, as a decimal string. */
  shown_price: z.string().nullable(),
  cart: cartReadingSchema.nullable(),
});
export type AddStage = z.infer<typeof addStageSchema>;

/** With no obstacle the checkout was reached: a form with these fields, or a handoff. */
const checkoutStageSchema = z.object({ ...stageFields, ...confirmationSchema.shape, fields: z.array(z.string()) });
export type CheckoutStage = z.infer<typeof checkoutStageSchema>;

/** The page on which the store said that an order was placed. */
export const orderSeenSchema = z.object({ url: z.string(), quote: z.string() });

/** What the shopper did and saw. A stage is null when it was never begun, or was cut off by an abort. */
export const walkLogSchema = z.object({
  visits: z.array(visitSchema),
  moves: z.array(moveSchema),
  /** What the stages below are judged from. An older walk has none, and its stages stand as recorded. */
  attempts: z.array(attemptSchema).optional(),
  find: findStageSchema.nullable(),
  purchase_paths: purchasePathsSchema.nullable(),
  add: addStageSchema.nullable(),
  /** Null where the add was tried, or where the page could not be read well enough to say. */
  unpressed_add: unpressedAddSchema.nullish(),
  checkout: checkoutStageSchema.nullable(),
  handoff: z.object({ host: z.string(), list_version: z.string(), on: z.enum(["add", "checkout"]) }).nullable(),
  /** Requests that we stopped unsent. */
  refusals: z.array(z.object({ step: stepNameSchema, url: z.string(), reason: z.string() })),
  /** Null when no listener ran. */
  script_errors: z.array(z.object({ step: stepNameSchema, url: z.string(), message: z.string() })).nullable(),
  order_seen: orderSeenSchema.nullish(),
  /** A sentence for each move that a model proposed. */
  model_helped: z.array(z.string()).optional(),
});
export type WalkLog = z.infer<typeof walkLogSchema>;
