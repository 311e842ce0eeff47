import Decimal from "decimal.js";
import { z } from "zod";
import { hasThreeDecimals } from "../currency";
import WHOLE_CURRENCIES from "./whole-currencies.json";

const maybe = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> => schema.nullable().catch(null);
const identifier = z.union([z.string().min(1), z.number().transform(String)]);

const totalSchema = z.object({
  type: z.string(),
  amount: z.number(),
  lines: maybe(z.array(z.object({ amount: z.number() }))),
});
export type Total = z.infer<typeof totalSchema>;

const lineSchema = z.object({
  id: maybe(identifier),
  item: z.object({
    id: identifier,
    title: maybe(z.string()),
    price: maybe(z.number()),
    quantity_unit: z.unknown().optional(),
  }),
  quantity: maybe(z.number()),
  parent_id: maybe(z.string()),
  totals: z.array(totalSchema).catch([]),
});
export type SessionLine = z.infer<typeof lineSchema>;

const stateSchema = z.object({
  id: identifier,
  status: maybe(z.string()),
  currency: maybe(z.string()),
  continue_url: maybe(z.string()),
  line_items: maybe(z.array(lineSchema)),
  totals: z.array(totalSchema).catch([]),
});
export type SessionState = z.infer<typeof stateSchema>;

/** What a UCP or ACP session holds, read leniently: one that breaks its schema still has to be cancelled. */
export function readSessionState(document: Record<string, unknown> | null): SessionState | null {
  return document?.jsonrpc ? null : (stateSchema.safeParse(document).data ?? null);
}

export function totalOf(totals: readonly Total[], type: string): number | null {
  return totals.find((total) => total.type === type)?.amount ?? null;
}

/** Minor units as a decimal string, by ISO 4217's exponent. */
export function fromMinorUnits(amount: number, currency: string | null): string {
  const code = currency?.toUpperCase() ?? "";
  const places = WHOLE_CURRENCIES.includes(code) ? 0 : hasThreeDecimals(code) ? 3 : 2;
  return new Decimal(amount).div(10 ** places).toFixed(places);
}
