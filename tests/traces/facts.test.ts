import { describe, expect, it } from "vitest";
import { type Trace, traceSchema } from "@/lib/run/trace";
import { jsonLd, PHOTOGRAPH, runAt, traceOf } from "./pages";

const shirt = (more = "") =>
  `<main><h1>Harbour Shirt</h1><p>$31.00</p><p>In stock</p><button>Add to cart</button>${more}</main>`;
const runs = [runAt(1, "Harbour Shirt", { role: "heading" }), runAt(2, "$31.00"), runAt(3, "In stock")];
const reasons = ({ facts }: Trace) => Object.fromEntries(facts.map((fact) => [fact.name, fact.unlocated_reason]));
const values = ({ facts }: Trace) => Object.fromEntries(facts.map((fact) => [fact.name, fact.value]));

describe("a trace's facts", () => {
  it("takes a price and a stock state in the page's own spelling", () => {
    const trace = traceOf({
      head: jsonLd({}, { price: "1299.00", priceCurrency: "EUR" }),
      body: "<main><h1>Harbour Shirt</h1><p>1.299,00 € Auf Lager</p><button>In den Warenkorb</button></main>",
      measured: { runs: [runs[0], runAt(2, "1.299,00 €"), runAt(3, "Auf Lager")] },
    });
    expect(values(traceSchema.parse(trace))).toEqual({
      name: "Harbour Shirt",
      price: "1.299,00 €",
      availability: "Auf Lager",
    });
    expect(trace.facts.map(({ box }) => box?.y)).toEqual([30, 60, 90]);
    expect(trace).toMatchObject({ verdict: "answered", structured_data_only: false, agent: null });
  });

  it("does not mark the same amount in another currency", () => {
    const trace = traceOf({
      head: jsonLd(),
      body: "<main><h1>Harbour Shirt</h1></main>",
      measured: { runs: [runAt(2, "£31.00")] },
    });
    expect(reasons(trace).price).toBe("structured_data_only");
  });

  it("is its own state when every fact came from structured data", () => {
    const offer = { hasMerchantReturnPolicy: { "@type": "MerchantReturnPolicy", merchantReturnDays: 30 } };
    const trace = traceOf({ head: jsonLd({ material: "Linen" }, offer), body: "<main><img src=a.png></main>" });
    expect(values(trace)).toMatchObject({ price: "31.00 USD", material: "Linen", returns: "Return window: 30 days" });
    expect(new Set(Object.values(reasons(trace)))).toEqual(new Set(["structured_data_only"]));
    expect(trace.structured_data_only).toBe(true);
  });

  it("gives each fact without a marker its one reason", () => {
    const body = shirt("<p>Material: washed linen</p>");
    const policies = { returns: "<p>Return any item within 30 days.</p>" };
    expect(reasons(traceOf({ body, policies, measured: { runs } }))).toMatchObject({
      price: null,
      material: "no_literal_match",
      returns: "other_page",
    });
    expect(reasons(traceOf({ body, measured: { runs, page_height: 20_000 } })).material).toBe("beyond_measured_area");
    expect(reasons(traceOf({ body, measured: { runs, cut_short: true } })).material).toBe("beyond_measured_area");
    expect(reasons(traceOf({ body, measured: { runs }, photograph: null })).price).toBe("no_photograph");
    expect(reasons(traceOf({ body, head: jsonLd(), measured: null })).price).toBe("not_measured");
  });

  it.each(["width", "height", "image_width", "image_height"])(
    "drops a photograph whose %s is zero, with its boxes",
    (side) => {
      const trace = traceOf({ body: shirt(), measured: { runs }, photograph: { ...PHOTOGRAPH, [side]: 0 } });
      expect(trace).toMatchObject({ photograph: null, measured: null });
      expect(trace.facts.map(({ box }) => box)).toEqual([null, null, null]);
    },
  );

  it("reads labels and folded panels, and leaves out links, reviews and hidden messages", () => {
    const trace = traceOf({
      body: shirt(`<table><tr><th>Fabric</th><td>Organic poplin</td></tr></table><a href="/">Return to shop in 2 days</a>
        <div class="reviews"><p>Shipping took 40 days.</p></div><p data-rendered-hidden>Shipping failed for 3 days.</p>
        <details><summary>Returns</summary><p data-rendered-hidden>You have 60 days to change your mind.</p></details>`),
    });
    expect(values(trace)).toMatchObject({
      material: "Organic poplin",
      returns: "You have 60 days to change your mind.",
    });
    expect(values(trace).shipping).toBeUndefined();
  });

  it("is our own defect, and no error, when its evidence cannot be read", () => {
    expect(traceOf({ body: shirt(), measured: { width: Number.NaN } })).toMatchObject({
      verdict: "our_defect",
      facts: [],
    });
  });
});

describe("a question, by rules", () => {
  const DELIVERY = "Orders arrive in 3 to 5 days.";
  const COST = "Shipping costs $5.00 per order.";
  const REACH = "We ship to the United States and Mexico.";
  const RETURNS = "You can return any item within 30 days of delivery.";
  const store = {
    body: shirt("<p>Cut for summer. Made of 100% linen.</p>"),
    options: [{ name: "Size", values: ["S", "M"], sold_out: ["S"] }],
    policies: {
      shipping: `<h1>Shipping</h1><p>${REACH} ${DELIVERY} ${COST}</p>`,
      returns: `<h1>Returns</h1><p>${RETURNS}</p>`,
    },
  };

  it.each([
    ["How much is it?", ["$31.00"]],
    ["Was kostet dieses Hemd?", ["$31.00"]],
    ["Is it in stock?", ["In stock"]],
    ["What sizes does it come in?", ["S, M"]],
    ["What is it made of?", ["Made of 100% linen."]],
    ["How much does shipping cost?", [COST]],
    ["How long does delivery take?", [DELIVERY]],
    ["Do you ship to Mexico?", [REACH]],
    ["Can I return it?", [RETURNS]],
    ["What is the price, and can I get a refund?", ["$31.00", RETURNS]],
  ])("answers %j by quoting the store", (question, quotes) => {
    const trace = traceOf({ ...store, question });
    expect(trace.question?.quotes.map(({ value }) => value)).toEqual(quotes);
    expect(trace).toMatchObject({
      verdict: "answered",
      question: { text: question, answered_by: "rules", answer: null },
    });
  });

  it.each([
    "Is it dishwasher safe?",
    "How much does it weigh?",
    "Do you ship to Canada?",
    "Do you ship to the United Kingdom?",
    "Do you ship internationally?",
    "Are returns free?",
    "What colours are there?",
  ])("says that %j could not be established", (question) => {
    expect(traceOf({ ...store, question })).toMatchObject({ verdict: "not_established", question: { quotes: [] } });
  });

  it.each([
    [403, "store_refused"],
    [{ kind: "robots_closed", message: "robots.txt closes it." } as const, "store_refused"],
    [500, "page_failed"],
    [{ kind: "timeout", message: "It did not answer." } as const, "page_failed"],
    [{ kind: "too_large", message: "It is too large for us." } as const, "not_established"],
  ])("tells apart a policy page that gave %j", (returns, verdict) => {
    expect(traceOf({ body: shirt(), policies: { returns }, question: "Can I return it?" }).verdict).toBe(verdict);
  });
});
