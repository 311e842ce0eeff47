import { describe, expect, it } from "vitest";
import { traceOf } from "./pages";

const page = (name, more) => `<main><h1>${name}</h1><p>$31.00</p><button>Add to cart</button>${more}</main>`;
const lines = (...texts) => texts.map((text) => `<p>${text}</p>`).join("");
const rows = (pairs) =>
  `<table>${Object.entries(pairs)
    .map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)
    .join("")}</table>`;

function ask(body, question, name = "Harbour Lamp") {
  const { verdict, question: asked } = traceOf({ body: page(name, body), question });
  return verdict === "answered" ? asked.quotes.map(({ value }) => value) : verdict;
}

describe("words on the subject that are about something else are no answer", () => {
  it.each([
    ["a part's measure", rows({ "Cord length": "2 m" }), "How long is it?"],
    ["a part's measure, in a sentence", lines("The shade is 20 cm wide."), "How wide is it?"],
    ["a part's colour", rows({ "Cord colour": "Black" }), "What colour is it?"],
    ["a measure where a count was asked", rows({ "Blade sweep": "1250 mm" }), "How many blades?"],
    ["two sides where the third was asked", lines("Size: 60 x 30 cm"), "How tall is it?"],
    [
      "a compound's words apart",
      lines("A solar cell sits in the base, well away from the small tin roof."),
      "Does it have a solar roof?",
    ],
    ["a warranty beside returns", lines("Free returns", "24 month warranty"), "How long do I have to return it?"],
    ["delivery as a moment", lines("Cover lasts 24 months from the date of delivery."), "How long does delivery take?"],
    ["dispatch for arrival", lines("Orders are dispatched within 24 hours."), "How long does delivery take?"],
    ["a special service", lines("Express delivery costs $12.00."), "How much is delivery?"],
    ["a threshold that the product is under", lines("Free shipping on orders over $75."), "How much is shipping?"],
    ["members' terms", lines("Members get free shipping."), "How much is shipping?"],
    ["the window for a refund's delay", lines("We offer a 30-day return policy."), "How long do refunds take?"],
    ["the site's own talk", lines("We use cookies to adjust what you see."), "Is it adjustable?"],
    ["a relation to something else", lines("Includes tracking."), "Is a bit included?"],
    ["another offer", "", "How much is a used one?"],
  ])("%s", (_, body, question) => {
    expect(ask(body, question)).toBe("not_established");
  });

  it("nor is the price of a thing an answer about what it is for", () => {
    expect(ask("", "How much is the kitchen island?", "Rack for kitchen island")).toBe("not_established");
    expect(ask("", "How much is the rack?", "Rack for kitchen island")).toEqual(["$31.00"]);
  });

  it("but what comes closest is shown", () => {
    const body = page("Harbour Lamp", lines("Free shipping on orders over $75."));
    expect(traceOf({ body, question: "How much is shipping?" }).question.quotes).toHaveLength(1);
  });
});

it.each([
  [rows({ "Cord length": "2 m" }), "How long is the cable?", ["2 m"]],
  [rows({ "Weight (kg)": "2.4" }), "How heavy is it?", ["2.4"]],
  [rows({ Height: "29 cm", Width: "12 cm" }), "How big is it?", ["29 cm", "12 cm"]],
  [lines("Free shipping on orders over $25."), "How much is shipping?", ["Free shipping on orders over $25."]],
  [lines("No returns accepted."), "How long do I have to return it?", ["No returns accepted."]],
  [lines("Arrives: Dec 10 - 17"), "When will it arrive?", ["Arrives: Dec 10 - 17"]],
  [lines("Only 2 left in stock."), "How many are left?", ["Only 2 left in stock."]],
])("from %s, answers %j", (body, question, quotes) => {
  expect(ask(body, question)).toEqual(quotes);
});

describe("a question as shoppers put it", () => {
  it.each([
    ["Dimensions: 40 x 30 x 20 cm", "How much room does this lamp take up?"],
    ["Maximum load: 120 kg", "what's the most it can hold?"],
    ["Batteries not included", "Hi, do I have to supply my own batteries?"],
    ["Up to 30 hours of battery life", "how long before it needs charging?"],
    ["Dishwasher safe", "will it survive the dishwasher?"],
    ["Made in Portugal", "is it made in China?"],
    ["Serves 4", "how many people does it feed?"],
    ["Compatible with iPhone and Android", "what phones does it work with?"],
    ["You can return in store within 30 days.", "can I take it back to a shop instead of posting it?"],
    ["Weight: 1.2 kg", "what's the weight of this thing, I'm travelling?"],
  ])("%s answers %j", (line, question) => {
    expect(ask(lines(line), question)).toEqual([line]);
  });

  it.each([
    ["Dimensions: 40 x 30 x 20 cm", "how small does it fold down?"],
    ["Weight: 1.2 kg", "what's the heaviest it can take?"],
    ["Up to 30 hours of battery life", "how quickly does it charge?"],
    ["Standard delivery takes 3-5 working days.", "i'm in spain, how long does shipping take?"],
    ["Free returns within 30 days", "can I return it once opened?"],
    ["Made from recycled materials", "can it be recycled?"],
    ["Connectivity: Bluetooth", "does it need to be wired in?"],
    ["Dimensions: 14 x 2 x 17 cm", "how much space does it take up on the console?"],
    ["Hand finished", "how much is a box of lamps for it?"],
    ["Hand finished", "how much is a set of them?"],
    ["Hand finished", "what does it cost to run?"],
    ["2 year warranty", "what does the warranty cover?"],
    ["Standard delivery takes 3-5 working days.", "who delivers it?"],
    ["1 year warranty", "what year is it from?"],
    ["Hand finished", "what did it use to cost?"],
    ["Hand finished", "what's the price fitted?"],
  ])("%s does not answer %j", (line, question) => {
    expect(ask(lines(line), question)).toBe("not_established");
  });
});

describe("another product's price", () => {
  const card = ([name, price], place) =>
    `<li class="product-card"><a href="/products/p${place}"><img src="/${place}.jpg" alt="">${name}</a><p>${price}</p></li>`;
  const cards = Object.entries({
    "Quay Lantern": "<s>$50.00</s> $44.00",
    "Shade for Pier Light": "$9.00",
    "Dock Torch Pro": "$70.00",
    "White Candle": "From $5.00",
  });
  const related = `<section><h2>You may also like</h2><ul>${cards.map(card).join("")}</ul></section>`;

  it("is read from the card that names it", () => {
    expect(ask(related, "How much is the Quay Lantern?")).toEqual(["$44.00"]);
  });

  it.each(["Pier Light", "Dock Torch", "White Candle", "white one"])("and from no other: the %s", (thing) => {
    expect(ask(related, `How much is the ${thing}?`)).toBe("not_established");
  });
});

it("reads colours from a row of links", () => {
  const row = `<p>Colour: Navy</p>${["Navy", "Black"].map((name) => `<div><a href="?c=${name}">${name}</a></div>`).join("")}`;
  expect(ask(row, "Does it come in black?")).toEqual(["Navy, Black"]);
  expect(ask(row, "Does it come in red?")).toBe("not_established");
});

describe("in other languages, the quote is the store's own words", () => {
  const german = `${lines("Die Lampe ist für das Wohnzimmer und für den Flur.", "Lieferung in 3-5 Werktagen.")}${rows({ Kabellänge: "2 m", Gewicht: "1,2 kg" })}`;
  const russian = `${lines("Эта лампа для дома и для дачи.")}${rows({ "Вес, кг": "1,2", "Материал абажура": "стекло" })}`;
  const chinese = lines("這款檯燈可以調光", "商品產地：台灣", "商品重量：500g");

  it.each([
    [german, "Wie lang ist das Kabel?", ["2 m"]],
    [german, "Wann wird sie geliefert?", ["Lieferung in 3-5 Werktagen."]],
    [german, "How much does it weigh?", ["1,2 kg"]],
    [german, "Wie lang ist die Lampe?", "not_established"],
    [german, "Was kostet der Versand?", "not_established"],
    [russian, "сколько она весит?", ["1,2"]],
    [russian, "из чего сделан абажур?", ["стекло"]],
    [russian, "сколько весит абажур?", "not_established"],
    [chinese, "產地是哪裡？", ["商品產地：台灣"]],
    [chinese, "保固多久？", "not_established"],
  ])("case %#", (body, question, expected) => {
    expect(ask(body, question, "Lampe Hafen")).toEqual(expected);
  });
});
