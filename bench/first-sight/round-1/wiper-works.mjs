// A server-rendered page with a react-select island that comes late; the second list is fetched for the first.
import { APP, each, inputs, money, page, pause, productLd, redirect, see, status } from "../kit/index.ts";

const MODELS = { Ford: ["Fiesta", "Focus"], Honda: ["Civic", "Jazz"] };
const options = { make: Object.keys(MODELS), model: Object.values(MODELS).flat() };
const usd = money("en-US", "USD");
export default {
  expected: "works",
  solution: [
    "text=Departments",
    "text=Accessories",
    "text=Details",
    "#app [class*=control]",
    'role=option[name="Ford"]',
    "#app [class*=control]:not([aria-disabled]) >> nth=1",
    'role=option[name="Focus"]',
    "text=Add to Basket",
    "text=Begin checkout",
    see("text=Ship to"),
  ],
  products: [
    { id: "WB-220", name: "AeroFlex Wiper Pair", price: 31.5, options },
    { id: "FM-310", name: "All-Weather Floor Mats", price: 64, options },
  ],
  routes(shop) {
    const view = (title, main, head = "") =>
      page({
        title,
        head,
        css: "#app{width:360px}",
        body: `<header><a href="/">Wiper Works</a><a href="/departments">Departments</a><a href="/basket">My Basket</a></header><main><h1>${title}</h1>${main}</main>`,
      });
    return {
      "GET /": () => view("Parts that fit, first time", "<p>Free shipping over $75.00.</p>"),
      "GET /departments": () => view("Departments", `<a href="/departments/accessories">Accessories (2)</a>`),
      "GET /departments/accessories": () =>
        view(
          "Accessories",
          `<table>${each(shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>${usd(p.price)}</td><td><a href="/part/${p.id}">Details</a></td></tr>`)}</table>`,
        ),
      "GET /part/:id": ({ product: p }) =>
        view(
          p.name,
          `<p>Our price: <strong>${usd(p.price)}</strong></p><form method="post" action="/basket/put"><input type="hidden" name="id" value="${p.id}"><div id="app">Loading fitment…</div></form>`,
          APP + productLd(p, "USD"),
        ),
      "GET /fitment": ({ data }) => pause(700).then(() => MODELS[data.make] ?? options.make),
      "POST /basket/put": ({ data }) =>
        shop.add(data.id, data)
          ? redirect("/basket")
          : status(422, view("Please select your vehicle", `<a href="/part/${data.id}">Back</a>`)),
      "GET /basket": () =>
        view(
          "My Basket",
          shop.count
            ? `${each(shop.lines, (l) => `<p>${l.name} for ${l.variant}, qty ${l.quantity}: ${usd(l.price)}</p>`)}<form action="/basket"><label>Estimate shipping: ZIP <input name="zip"></label><button>Estimate</button></form><p><a href="/secure/address">Begin checkout »</a></p>`
            : "<p>Your basket is empty.</p>",
        ),
      "GET /secure/address": () =>
        shop.count
          ? shop.checkout(
              view(
                "Ship to",
                `<form method="post">${inputs("labelled", { fn: "First name", ln: "Last name", a1: "Address", zip: "ZIP", ph: "Phone" })}<button>Submit order</button></form>`,
              ),
            )
          : redirect("/basket"),
      "POST /secure/address": () => shop.order(view("Thank you", "")),
    };
  },
};
