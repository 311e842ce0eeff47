import { describe, expect, it } from "vitest";
import { findAddControls } from "@/lib/shopper/read/add-controls";
import { readCart } from "@/lib/shopper/read/cart";
import { describeLine } from "@/lib/shopper/read/cart-lines";
import { readCheckout } from "@/lib/shopper/read/checkout";
import { findOrderConfirmation } from "@/lib/shopper/read/news";
import { nameOf } from "@/lib/shopper/view/controls";
import { findOptionGroups } from "@/lib/shopper/widgets/option-groups";
import { frozen, jacket, reworded } from "./frozen";

describe("a product's page", () => {
  it("names its add control without the icon font's word", () => {
    expect(nameOf(findAddControls(frozen("product"), jacket())[0].element)).toBe("Add to cart");
  });

  it("has a select, swatches and a drawn list as options, and neither arrows nor tabs", () => {
    const groups = findOptionGroups(frozen("product"), jacket());
    expect(
      groups.map(({ kind, name, values }) => [
        kind,
        name,
        values.filter((value) => value.isAvailable).map(({ label }) => label),
      ]),
    ).toEqual([
      ["select", "Size", ["M"]],
      ["buttons", "Colour", ["Ink", "Moss"]],
      ["dropdown", "Fit", []],
    ]);
  });
});

describe("the cart reader", () => {
  const lines = (name, item = jacket()) =>
    readCart(frozen(name), item)?.lines.map(({ product, quantity }) => [product, quantity]);

  it("takes the line, and not a banner that names the item", () => expect(lines("cart")).toEqual([["item", 2]]));
  it("keeps a line that shows only an article number", () => expect(lines("cartBySku")).toEqual([["unnamed", 1]]));
  it("takes nothing from a featured collection", () => expect(lines("emptyCart")).toEqual([]));
  it("does not call a cart empty that it cannot read", () => expect(lines("drawnCart")).toBeUndefined());
  it("finds no cart on a product's page", () => expect(lines("product")).toBeUndefined());

  it("keeps a line's quantity apart from its price and from numbers in its name", () => {
    const view = frozen("cartOfCells");
    const rows = view.elements.filter(({ tag }) => tag === "tr").map((row) => describeLine(view, row));
    expect(rows.map(({ quantity, prices }) => [quantity, ...prices])).toEqual([
      [1, "329.00"],
      [2, "19.50"],
      [1, "1329.00"],
      [3, "39.00"],
      [4, "9.00"],
      [5, "9.00"],
    ]);
  });

  it("calls a line another product only where the store has shown it as one", () => {
    expect(lines("cartOfAnother")).toEqual([["unlike", 1]]);
    expect(lines("cartOfAnother", { ...jacket(), others: [{ url: null, name: "Birch Spoon" }] })).toEqual([
      ["other", 1],
    ]);
  });
});

it.each([
  ["checkout", "present", undefined],
  ["emailFirst", "present", undefined],
  ["noPayment", "present", "no_payment"],
  ["account", "present", "password"],
  ["enquiry", "present", "enquiry"],
  ["newsletter", "absent", undefined],
  ["signInOrGuest", "absent", undefined],
  ["foreignForm", "unknown", undefined],
])("the checkout reader says of %s: %s, with the flaw %s", (name, is, flaw) => {
  const checkout = readCheckout(frozen(name), jacket());
  expect([checkout.is, checkout.flaw?.kind]).toEqual([is, flaw]);
});

it.each([
  ["Order #A-1001 confirmed", true],
  ["Thank you for your order!", true],
  ["Order #1001", false],
  ["You will get a mail when the order is confirmed", false],
])("“%s” is an order's confirmation: %s", (words, confirms) => {
  const found = findOrderConfirmation(frozen("cart"), reworded("review", "Review your order", words));
  expect(found).toBe(confirms ? words : null);
});
