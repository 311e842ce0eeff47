import { catalog, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ dusk: ["Dusk Preset Sampler", 0], grain: ["Film Grain Sampler", 0] }),
  routes: storefront({
    name: "Foxtail Looks",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p) =>
      `<form method="post" action="/claim"><input type="hidden" name="id" value="${p.id}"><p>Five presets, delivered instantly.</p><button>I want this!</button></form>`,
    routes: (s) => ({ "POST /claim": () => s.order("Thanks for your order") }),
  }),
  solution: ["text=Dusk Preset", "text=I want this!", see("text=Thanks for your order")],
};
