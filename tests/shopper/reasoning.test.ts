import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSamePage } from "@/lib/extract/page-address";
import { OptionPlan } from "@/lib/shopper/propose/option-plan";
import { quantityForMinimum } from "@/lib/shopper/read/minimum";
import { namesItem, withoutName } from "@/lib/shopper/read/wanted-item";

const itemNamed = (name: string) => ({
  url: "https://shop.example/p",
  names: [name],
  prices: [],
  pageForms: [],
  pageLinks: [],
});

describe("the plan of option combinations", () => {
  it("visits every combination once", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }), (sizes) => {
        const plan = new OptionPlan();
        const seen: string[] = [];
        for (let more = true; more; ) {
          const choices = sizes.map((of, group) => {
            const values = Array.from({ length: of }, (_, place) => ({
              label: `${place}`,
              isAvailable: true,
              chosen: null,
            }));
            const place = values.indexOf(plan.choose({ kind: "select", isDoubtful: false }, values, group));
            return { name: "", value: `${place}`, place, of, isAssumed: false };
          });
          seen.push(choices.map(({ place }) => place).join());
          more = plan.advance(choices);
        }
        expect(new Set(seen).size).toBe(seen.length);
        expect(seen).toHaveLength(sizes.reduce((product, size) => product * size));
      }),
    );
  });
});

describe("the quantity for a minimum order", () => {
  it("reaches the sum that the message names, with no item to spare", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 90 }), fc.integer({ min: 91, max: 900 }), (price, minimum) => {
        const quantity = quantityForMinimum(`Minimum order $${minimum}.00`, { quantity: 1, prices: [`${price}.00`] });
        expect(quantity * price).toBeGreaterThanOrEqual(minimum);
        expect((quantity - 1) * price).toBeLessThan(minimum);
      }),
    );
  });

  it("takes a number of items as it stands", () => {
    expect(quantityForMinimum("Order at least 6 bottles", { quantity: 1, prices: ["9.00"] })).toBe(6);
  });
});

describe("knowing the item again", () => {
  it.each([
    ["Enamel Mug", "ENAMEL MUG – Blue / L", true],
    ["Organic Cotton Everyday Crew Neck Shirt", "Organic Cotton Everyday Crew…", true],
    ["抹茶セット", "抹茶セット×1", true],
    ["Tea", "Steam Kettle", false],
    ["Enamel Mug", "Enamel Plate", false],
  ])("%s in “%s”: %s", (name, text, expected) => {
    expect(namesItem(text, itemNamed(name))).toBe(expected);
  });

  it("reads a label without the item's name", () => {
    expect(withoutName("Add Clear Vase to cart", itemNamed("Clear Vase")).split(/ +/)).toEqual(["add", "to", "cart"]);
  });

  it.each([
    ["/p/mug", "/p/mug/?variant=2", true],
    ["/p/mug", "/p/cup", false],
    ["/index.php?route=product&id=1", "/index.php?route=product&id=2", false],
    ["/?sku=1", "/?page=cart", false],
    ["/#/mug", "/#/cart", false],
  ])("%s and %s are one page: %s", (first, second, expected) => {
    expect(isSamePage(`https://shop.example${first}`, `https://shop.example${second}`)).toBe(expected);
  });
});
