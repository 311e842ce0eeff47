import { describe, expect, it } from "vitest";
import { jsonLd, PRODUCT_URL, traceOf } from "./pages";

const variant = (size, price, stock) => ({
  "@type": "Product",
  name: `Harbour Shirt - ${size}`,
  offers: { "@type": "Offer", price, priceCurrency: "USD", availability: stock },
});
const hasVariant = [
  variant("Short", "31.00", "InStock"),
  variant("Long", "44.00", "OutOfStock"),
  variant("Extra Long", "49.00", "InStock"),
];
const store = {
  head: jsonLd({ "@type": "ProductGroup", offers: undefined, hasVariant }),
  body: `<main><h1>Harbour Shirt</h1><p>$31.00</p><p>In stock</p><button>Add to cart</button>
    <p>Washed flax with two deep pockets. Dishwasher safe buckle. The buttons are made of brass.</p>
    <p>Free shipping and 30-day returns.</p><p>Express delivery costs $12.00.</p><p>Monogram: $6.00</p>
    <table><tr><th>Package weight</th><td>900 g</td></tr><tr><th>Weight</th><td>240 g</td></tr></table>
    <p>A lead weight keeps the hem free of folds and wrinkles.</p>
    <div><p>Hood</p><p>No</p><p>Collar</p><p>Yes</p></div><p>Cuff article no.: 603.471.02</p><h3>Does it shrink?</h3><p>By about 2% at first.</p>
    <div class="reviews"><div><p>It is waterproof.</p></div></div>
    <section><h2>You may also like</h2><a href="/products/kettle">Copper Kettle</a><p>$45.00</p></section></main>`,
};
const quotes = (trace) => trace.question.quotes.map(({ value }) => value);

describe("an answer is about the thing asked", () => {
  it.each([
    ["How much is the Long one?", "44.00 USD"],
    ["What does the extra long cost?", "49.00 USD"],
    ["How much is the Harbour Shirt?", "31.00 USD"],
    ["Is the Long in stock?", "Out of stock"],
    ["Is the buckle dishwasher safe?", "Dishwasher safe buckle."],
    ["How many pockets does it have?", "Washed flax with two deep pockets."],
    ["What are the buttons made of?", "The buttons are made of brass."],
    ["How much does it weigh?", "240 g"],
    ["Does it have a hood?", "No"],
    ["Will it shrink?", "By about 2% at first."],
    ["How much is express shipping?", "Express delivery costs $12.00."],
    ["How much is a monogram?", "Monogram: $6.00"],
  ])("%s", (question, quote) => {
    const trace = traceOf({ ...store, question });
    expect([trace.verdict, quotes(trace)]).toEqual(["answered", [quote]]);
  });

  it.each([
    "How much does the Copper Kettle cost?",
    "How much is the Medium?",
    "Is the blue one in stock?",
    "When will the Long be back in stock?",
    "What is the collar made of?",
    "Is it waterproof?",
    "Is it machine washable?",
    "Is it lead free?",
    "How many cuffs does it have?",
    "Are returns free?",
    "How much is next day delivery?",
    "How much is shipping to Canada?",
  ])("or is not given: %s", (question) => {
    const trace = traceOf({ ...store, question });
    expect([trace.verdict, quotes(trace)]).toEqual(["not_established", []]);
  });

  it("and a buy button alone does not say that it is in stock", () => {
    const body = "<main><h1>Harbour Shirt</h1><p>$31.00</p><button>Add to cart</button></main>";
    expect(traceOf({ body, question: "Is it in stock?" }).verdict).toBe("not_established");
  });

  it.each([
    ["$31.00", "not_established"],
    ["Long: $44.00", "answered"],
  ])("also when a model quotes %s for a variant", (quote, verdict) => {
    const work = {
      model: "m",
      steps: [],
      turns: 1,
      input_tokens: 1,
      output_tokens: 1,
      cost_usd: "0",
      duration_ms: 1,
      ceiling: null,
    };
    const agent = { ...work, facts: [], failure: null, reply: { answer: "That much.", quote, url: PRODUCT_URL } };
    const body = store.body.replace("<p>In stock", "<p>Long: $44.00</p><p>In stock");
    expect(traceOf({ ...store, body, agent, question: "How much is the Long one?" }).verdict).toBe(verdict);
  });
});
