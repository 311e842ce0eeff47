import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cartLinesIn, productIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import { toolPurposeSchema } from "@/lib/run/route-evidence";
import { proposeCall } from "@/lib/shopper/webmcp/arguments";
import { fromPage } from "@/lib/shopper/webmcp/knowledge";
import { toolsFor } from "@/lib/shopper/webmcp/meaning";

const PURPOSES = toolPurposeSchema.options;
const tool = (name, more = {}) => ({
  name,
  description: "",
  input_schema: null,
  consequential: false,
  awaits_person: false,
  ...more,
});
const purposesOf = (each) => PURPOSES.filter((purpose) => toolsFor(purpose, [each]).length > 0);
const object = (properties, ...required) => ({ type: "object", properties, required });
const text = { type: "string" };
const GOODS = {
  url: "https://shop.example/products/apron",
  name: "Apron",
  product_id: null,
  variant_id: "202",
  sku: "AP-M",
  options: [{ name: "Size", value: "M" }],
  others: [{ ids: ["203"], labels: ["L"] }],
};

describe("which tools may be called", () => {
  it.for([
    ["addToCart", "add"],
    ["acme_add_item_to_basket", "add"],
    ["get-cart", "read_cart"],
    ["search_catalog", "search"],
    ["get_product_details", "product"],
    ["proceed_to_checkout", "checkout"],
  ])("%s serves to %s", ([name, purpose]) => expect(purposesOf(tool(name))).toEqual([purpose]));

  it.for([
    "complete_checkout",
    "checkout",
    "manage_orders",
    "cancel_cart",
    "clear_cart_items",
    "remove_from_cart",
    "add_to_cart_and_checkout",
    "add_to_wishlist",
    "search_shop_policies_and_faqs",
    "oneClickAddToCart",
  ])("%s is left alone", (name) => expect(purposesOf(tool(name))).toEqual([]));

  it.for([
    "Navigate to the checkout to complete the purchase.",
    "Opens the checkout, where the buyer can review and then the buyer pays.",
    "Does not place an order or charge the card.",
    "Gives the address at which the buyer can review and pay.",
    "Opens the checkout so that the customer can enter their details and place the order.",
  ])("a description that leaves the ordering to a person is no bar: %s", (description) => {
    expect(purposesOf(tool("go_to_checkout", { description }))).toEqual(["checkout"]);
  });

  it("never takes a tool with any one sign of ordering, however harmless the rest", () => {
    const harmless = fc.constantFrom("add_to_cart", "get_cart", "go_to_checkout", "search_products", "updateCart");
    const said = fc.constantFrom(
      "Places the order.",
      "It is free, and charges the saved card.",
      "Does not ask; submits your order at once",
      "Completes the purchase without asking.",
      "Buys the item.",
      "Shows a summary so the buyer can review it and places the order.",
      "Show a summary so the buyer can review it, and place the order.",
      "Review the cart and pay.",
      "The order is placed immediately.",
      "Zahlungspflichtig bestellen",
    );
    const sign = fc.oneof(
      fc.constantFrom("_and_pay", "AndBuy", "_order", "-confirm", ".complete").map((word) => ({ suffix: word })),
      said.map((description) => ({ description: `Safe to call. ${description}` })),
      fc
        .constantFrom("card_number", "paymentToken")
        .map((field) => ({ input_schema: object({ details: object({ [field]: text }) }) })),
      fc.constant({ consequential: true }),
    );
    fc.assert(
      fc.property(
        harmless,
        sign,
        (name, { suffix = "", ...more }) => purposesOf(tool(name + suffix, more)).length === 0,
      ),
    );
  });
});

describe("a tool's input", () => {
  const plan = (schema, isShopify = false) =>
    proposeCall("add", [tool("add_to_cart", { input_schema: schema })], fromPage(GOODS, 2, isShopify));

  it.for([
    [object({ variantId: { type: "integer" }, qty: { type: "number" }, note: text }), { variantId: 202, qty: 2 }],
    [object({ query: text, handle: text, sku: text }), { sku: "AP-M" }],
    [object({ size: { enum: ["s", "m"] } }, "size"), { size: "m" }],
    [
      object({
        add_items: { type: "array", items: object({ product_variant_id: text }) },
        remove_line_ids: { type: "array", items: text },
      }),
      { add_items: [{ product_variant_id: "202" }] },
    ],
  ])("is filled from its schema: %#", ([schema, input]) => expect(plan(schema)).toMatchObject({ input, isSure: true }));

  it("spells Shopify's ids as its tools do", () => {
    expect(plan(object({ item: object({ id: text }), id: text }), true).input).toEqual({
      item: { id: "gid://shopify/ProductVariant/202" },
    });
  });

  it("is unsure where it cannot name the variant, and is not made up where something is required", () => {
    expect(plan(object({ name: text }, "name"))).toMatchObject({ input: { name: "Apron" }, isSure: false });
    expect(plan(object({ sku: text, engraving: text }, "sku", "engraving"))).toBeNull();
  });

  it("is planned, and an answer is read, without a crash whatever the page gives", () => {
    const keys = fc.constantFrom(
      "type",
      "properties",
      "items",
      "required",
      "anyOf",
      "enum",
      "$ref",
      "id",
      "lines",
      "content",
      "title",
    );
    const { value } = fc.letrec((again) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("#", "object", "array", "Apron", 0, null),
        fc.array(again("value"), { maxLength: 3 }),
        fc.dictionary(keys, again("value")),
      ),
    }));
    fc.assert(
      fc.property(value, (given) => {
        plan(given);
        const answer = readToolAnswer(JSON.stringify(given));
        productIn(answer, "Apron", "apron");
        expect(cartLinesIn(answer, ["202"]) ?? []).toBeInstanceOf(Array);
      }),
    );
  });
});
