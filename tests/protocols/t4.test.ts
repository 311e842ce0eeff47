import { describe, expect, it } from "vitest";
import { gradeCart } from "@/lib/checks/deep/live/grade-cart";
import { canShopByProtocol, shopByProtocol } from "@/lib/engine/protocols/t4-driver";
import { fromMinorUnits } from "@/lib/extract/protocols/session-state";
import { ucpError } from "./documents";
import { openMerchant } from "./support";

const item = (name, variant_id, unit_price, more = {}) => ({
  url: `https://shop.example/${name}`,
  name,
  variant_id,
  sku: null,
  options: [],
  quantity: 1,
  unit_price,
  ...more,
});
const APRON = item("Linen Apron", "203", "42.00", { options: [{ name: "Size", value: "L", others: ["S", "M"] }] });
const TASK = { name: "exact_variant", items: [APRON], dropped: [], currency: "USD", returns_url: null };

async function shop(test, settings, task = TASK) {
  const { audit, probe, log, leftOpen } = await openMerchant(test, { transport: "mcp", ...settings });
  const { protocols } = await probe();
  expect(canShopByProtocol(protocols)).toBe(true);
  const shopped = await shopByProtocol(audit, protocols, task);
  expect(leftOpen()).toEqual([]);
  return { ...shopped, held: log.sessions.at(-1), fault: shopped.cart && gradeCart(task, shopped.cart) };
}

describe("shopping by protocol", () => {
  it.for([
    ["cart", {}, APRON],
    ["cart", {}, { ...APRON, variant_id: null }],
    ["checkout", { version: "2026-01-23" }, APRON],
  ])("puts the variant in a %s, by its id or its options", async ([resource, settings, wanted], test) => {
    const { ending, fault, held } = await shop(test, settings, { ...TASK, items: [wanted] });
    expect([ending.kind, fault]).toEqual(["stop_point", null]);
    expect(held).toMatchObject({ resource, lines: [{ id: "gid://shopify/ProductVariant/203", quantity: 1 }] });
  });

  it.for(["rest", "mcp"])("changes a cart over %s", async (transport, test) => {
    const task = {
      ...TASK,
      name: "change_cart",
      items: [{ ...APRON, quantity: 2 }],
      dropped: [item("Enamel Mug", "101", "18.00")],
    };
    const { steps, fault, held } = await shop(test, { transport }, task);
    expect(steps.slice(2).map(({ tool }) => tool)).toEqual(["create_cart", "update_cart", "read_cart", "cancel_cart"]);
    expect([fault, held.lines]).toMatchObject([null, [{ title: "Linen Apron - L", quantity: 2 }]]);
  });

  it.for([
    ["wrong_variant", (cart) => Object.assign(cart.line_items[0].item, { id: "gid://shopify/ProductVariant/202" })],
    ["wrong_quantity", (cart) => cart.line_items[0].quantity++],
    ["wrong_price", (cart) => Object.assign(cart.totals[0], { amount: 4284 })],
  ])("finds %s in the cart that it reads back", async ([failure, change], test) => {
    const tamper = ({ body }, { action, resource }) => action === "get" && resource === "cart" && change(body);
    expect((await shop(test, { tamper })).fault.failure_class).toBe(failure);
  });

  it.for([
    ["obstacle", { status: 200, body: ucpError("2026-08-25", "out_of_stock") }],
    ["our_limit", { status: 401, body: {} }],
  ])("tells a refusal from a closed door: %s", async ([kind, reply], test) => {
    const { ending, cart } = await shop(test, { refuse: ({ action }) => (action === "create" ? reply : undefined) });
    expect([ending.kind, cart]).toEqual([kind, null]);
  });

  it("reads minor units by the currency", () => {
    expect(["usd", "JPY", "KWD"].map((code) => fromMinorUnits(1250, code))).toEqual(["12.50", "1250", "1.250"]);
  });
});
