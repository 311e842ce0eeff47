import { z } from "zod";
import { moveKindSchema, purchasePathsSchema, unpressedAddSchema, usedControlSchema } from "./controls";
import { exchangeSchema } from "./exchange";
import { timestampSchema } from "./vocabulary";

const challengeSchema = z.object({ vendor: z.string(), marker: z.string() });

/** A request that followed an action. Pictures, styles, polls and beacons are left out. */
const requestSchema = z.object({
  url: z.string(),
  method: z.string(),
  /** A `script` may also be another part that the page needs: a style sheet or a frame. */
  kind: z.enum(["page", "call", "script"]),
  /** Where a page was asked for, before any redirect. */
  asked: z.string().optional(),
  /** It went to the store, and not to another site. */
  is_own: z.boolean(),
  /** By its address and what it sent: a purchase, something beside one such as loyalty points, or we cannot say. */
  about: z.enum(["purchase", "aside", "unknown"]),
  status: z.number().int().nullable(),
  failure: exchangeSchema.shape.failure,
  /** A permit stopped it unsent. */
  is_held: z.boolean(),
  /** How often in a row it was made, with a pause between, and ended like this. */
  tries: z.number().int(),
  challenge: challengeSchema.optional(),
  retry_after_ms: z.number().optional(),
});
export type RequestRecord = z.infer<typeof requestSchema>;

const lineSchema = z.object({
  text: z.string(),
  /** `unnamed` has neither the item's name nor another product's. `unlike` has a name and a price that are not the item's. */
  product: z.enum(["item", "unnamed", "unlike", "other"]),
  quantity: z.number().nullable(),
  /** The quantity stands in a field, and was not made out from the text. */
  is_counted: z.boolean(),
  prices: z.array(z.string()),
});
export type LineRecord = z.infer<typeof lineSchema>;

/** A cart that could be read. With no lines, `quote` has the words or the total that say it is empty. */
const cartSchema = z.object({
  source: z.enum(["cart-page", "drawer", "checkout"]),
  url: z.string(),
  lines: z.array(lineSchema),
  quote: z.string().nullable(),
});
export type CartRecord = z.infer<typeof cartSchema>;

/** What keeps a form from being a checkout that a guest can use. */
const flawSchema = z.object({
  kind: z.enum(["password", "no_payment", "disabled", "enquiry"]),
  quote: z.string(),
});
export type CheckoutFlaw = z.infer<typeof flawSchema>;

/** `unknown` is a form that we could not make out. */
const checkoutSchema = z.object({
  is: z.enum(["present", "absent", "unknown"]),
  fields: z.array(z.string()),
  /** It shows the item or a total, or it calls itself a checkout. */
  shows_cart: z.boolean(),
  flaw: flawSchema.nullable(),
});
export type CheckoutRecord = z.infer<typeof checkoutSchema>;

const wallSchema = z.object({
  kind: z.enum(["challenge", "password_page", "way_in_refused", "age_gate"]),
  quote: z.string(),
  vendor: z.string().optional(),
});
export type Wall = z.infer<typeof wallSchema>;

/** What the readers made of the page. A reading that the goal did not need is left out. */
const pageSchema = z.object({
  url: z.string(),
  wall: wallSchema.optional(),
  /** A form or a heading in the page's content demands a sign-in. */
  asks_sign_in: z.boolean().optional(),
  cart: cartSchema.optional(),
  /** The number on the cart's badge. */
  count: z.number().optional(),
  checkout: checkoutSchema.optional(),
  /** A sentence for each way in which we did not get the whole page. */
  gaps: z.array(z.string()).optional(),
  /** The largest frame in its content that we did not load. */
  blocked_frame: z.object({ url: z.string(), area: z.number(), by_robots: z.boolean() }).optional(),
});
export type PageRecord = z.infer<typeof pageSchema>;

/** Something that lay over a control and stayed. A `mask` has no words, or says that the page is loading. */
const coverSchema = z.object({ kind: z.enum(["age", "mask", "other"]), quote: z.string() });
export type Cover = z.infer<typeof coverSchema>;

const leadSchema = z.object({
  id: z.string(),
  hops: z.number().int(),
  expected: z.enum(["product", "listing"]),
  score: z.number(),
});

/** A product's page, before anything on it was touched. */
const productSchema = z.object({
  /** An index into the walk's `visits`. */
  visit: z.number().int(),
  name: z.string(),
  /** From the home page to the first product that the search came to. Null when it came to none. */
  hops: z.number().int().nullable(),
  paths: purchasePathsSchema,
  passed_over: z.enum(["sold_out", "free", "elsewhere"]).nullable(),
  /** The user gave its address, so no other product stands in. */
  is_named: z.boolean(),
  /** Set where robots.txt closes the cart or checkout, so that nothing was pressed. */
  unpressed_add: unpressedAddSchema.nullable().optional(),
});
export type ProductRecord = z.infer<typeof productSchema>;

/** What was being bought when an add control was pressed. */
const selectionSchema = z.object({
  options: z.array(z.object({ name: z.string(), value: z.string() })),
  /** The choices that we could not read, or could not be sure of having made. */
  unset: z.array(z.string()),
  /** Null for a set whose parts each have their own. */
  quantity: z.number().nullable(),
  shown_price: z.string().nullable(),
});
export type Selection = z.infer<typeof selectionSchema>;

const noticeSchema = z.object({
  kind: z.enum(["sold_out", "not_for_sale", "elsewhere", "sign_in", "disabled", "enquiry"]),
  quote: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** Where a proposer had nothing left. No proof that rests on "nothing left to try" holds without this. */
const deadEndSchema = z.object({
  /** The controls or leads that we neither understood nor tried. */
  untried: z.array(z.string()),
  is_language_known: z.boolean(),
  /** A sentence for each reason to think that it was we who fell short. */
  doubts: z.array(z.string()),
  /** What the store itself gives as the cause. */
  notice: noticeSchema.nullable(),
});
export type DeadEnd = z.infer<typeof deadEndSchema>;

export const permitLevelSchema = z.enum(["write", "read-only", "sealed", "denied"]);
export type PermitLevel = z.infer<typeof permitLevelSchema>;

/** One turn of the shopper's loop: what it proposed, what it was permitted, and what came of it. */
export const attemptSchema = z.object({
  goal: z.enum(["find", "add", "checkout", "change", "details"]),
  at: timestampSchema,
  by: z.enum(["rules", "model"]),
  action: z.enum(["open", "press", "set", "key", "hover", "scroll", "hide", "aim", "look", "ask"]),
  purpose: moveKindSchema.or(z.literal("look")),
  /** What was done and why, for a shop owner. */
  summary: z.string(),
  /** `is_identified`: its own words or address say that it serves the purpose. Otherwise it was a guess. */
  control: usedControlSchema.extend({ is_identified: z.boolean() }).nullable(),
  permit: permitLevelSchema,
  /** Why the permit was less than `write`. */
  permit_reason: z.string().optional(),
  result: z.enum(["done", "denied", "gone", "covered"]),
  cover: coverSchema.optional(),
  before: pageSchema,
  after: pageSchema,
  requests: z.array(requestSchema),
  /** What the store newly said: on the page, in an alert, or in an answer of 400 to 499. */
  messages: z.array(z.string()),
  /** The browser's own words, where it held a form back for a field that we left unfit. */
  invalid_field: z.string().optional(),
  /** Thrown by a handler of this very press. */
  handler_error: z.string().optional(),
  /** It sent something, or stored something in the browser. */
  has_acted: z.boolean(),
  /** The first sign that it worked, and how long after the press that came. */
  sign: z.object({ words: z.string(), ms: z.number() }).optional(),
  handoff: z.object({ host: z.string(), list_version: z.string() }).optional(),
  /** The store's words, where it said that an order was placed. */
  order_seen: z.string().optional(),
  lead: leadSchema.optional(),
  product: productSchema.optional(),
  selection: selectionSchema.optional(),
  /** It answers what the press before it asked, such as a size, and the two are judged as one. */
  continues: z.boolean().optional(),
  /** The address was only a guess, and a store may answer any address with some page. */
  is_guess: z.boolean().optional(),
  /** A drawer's own way to the checkout, which we may leave behind for the cart's page. */
  drawer_way_on: z.string().optional(),
  dead_end: deadEndSchema.optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;
export type Goal = Attempt["goal"];
export type Purpose = Attempt["purpose"];
