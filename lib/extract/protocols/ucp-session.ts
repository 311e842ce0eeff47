import { z } from "zod";
import type { UcpVersion } from "@/lib/run/protocol-evidence";
import { amount, anyObject, dateTime, each, members, onlyMembers, text, uri } from "./fields";
import { firstHandler, ucpHeader } from "./ucp-profile";
import { isSinceApril } from "./ucp-versions";

const DISCOUNTS = ["discount", "items_discount"];
const CHARGES = ["subtotal", "fulfillment", "tax", "fee"];
const TOTAL_TYPES = [...DISCOUNTS, ...CHARGES, "total"];
const SEVERITIES = ["recoverable", "requires_buyer_input", "requires_buyer_review"];
const STATUSES = [
  "incomplete",
  "requires_escalation",
  "ready_for_complete",
  "complete_in_progress",
  "completed",
  "canceled",
];

const unsignedTotal = members({ type: z.enum(TOTAL_TYPES), amount }, { display_text: text });

const signedTotal = members({ type: text, amount: z.int() }, { display_text: text })
  .refine((total) => !DISCOUNTS.includes(total.type) || total.amount < 0, "a discount must be negative")
  .refine((total) => !CHARGES.includes(total.type) || total.amount >= 0, "a charge cannot be negative");

const signedTotals = z
  .array(
    signedTotal
      .safeExtend({ lines: z.array(members({ display_text: text, amount: z.int() })).optional() })
      .refine((total) => TOTAL_TYPES.includes(total.type) || "display_text" in total, "it needs a display_text"),
  )
  .refine(
    (totals) => ["subtotal", "total"].every((kind) => totals.filter(({ type }) => type === kind).length === 1),
    "expected exactly one subtotal and one total",
  );

export function ucpMessages(version: UcpVersion): z.ZodArray {
  const may = { path: text, code: text, content_type: z.enum(["plain", "markdown"]) };
  const severity = z.enum(isSinceApril(version) ? [...SEVERITIES, "unrecoverable"] : SEVERITIES);
  return z.array(
    z.discriminatedUnion("type", [
      members({ type: z.literal("error"), code: text, content: text, severity }, may),
      members({ type: z.literal("warning"), code: text, content: text }, may),
      members({ type: z.literal("info"), content: text }, may),
    ]),
  );
}

/** A store's answer about a checkout or, since 2026-04-08, a cart. */
export function ucpSessionSchema(version: UcpVersion, resource: "cart" | "checkout"): z.ZodType {
  const line = members(
    {
      id: text,
      item: members({ id: text, title: text, price: amount }, { image_url: uri }),
      quantity: z.int().min(1),
      totals: z.array(isSinceApril(version) ? signedTotal : unsignedTotal),
    },
    { parent_id: text },
  );
  const links = z.array(members({ type: text, url: uri }, { title: text }));
  const must = {
    ucp: ucpHeader(version, resource === "cart" ? "other" : "checkout"),
    ...each(text, "id", "currency"),
    line_items: z.array(line),
    totals: isSinceApril(version) ? signedTotals : z.array(unsignedTotal),
  };
  const may = {
    buyer: members({}, each(text, "first_name", "last_name", "email", "phone_number")),
    messages: ucpMessages(version),
    links,
    expires_at: dateTime,
    continue_url: uri,
  };
  if (resource === "cart") return members(must, may);
  const payment = version === "2026-01-11" && { payment: members({ handlers: z.array(firstHandler) }) };
  return members(
    { ...must, status: z.enum(STATUSES), links, ...payment },
    { ...may, payment: anyObject, order: members({ id: text, permalink_url: uri }) },
  );
}

/** What stands in place of a cart or checkout that could not be made, since 2026-04-08. */
export function ucpErrorSchema(version: UcpVersion): z.ZodType {
  const ucp = ucpHeader(version, "other").and(members({ status: z.literal("error") }));
  return onlyMembers({ ucp, messages: ucpMessages(version).min(1) }, { continue_url: uri });
}
