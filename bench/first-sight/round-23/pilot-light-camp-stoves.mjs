// Broken at add: cached pages carry a stale token, so every add is refused.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".stove a", "#buy button", see("text=Page Expired")],
  products: catalog({ "twig-stove": ["Folding Twig Stove", 49], "spirit-burner": ["Brass Spirit Burner", 22] }),
  routes: storefront({
    name: "Pilot Light",
    locale: "en-AU",
    currency: "AUD",
    structured: true,
    card: (p, s) =>
      `<div class="stove">${picture(p, 190)}<a href="${s.link(p)}">${p.name}</a><br>${s.price(p.price)} inc. GST</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="_token" value="Hk20cached"><p>Ships from Hobart tomorrow.</p><button class="bg-amber-600">Add to cart</button>`,
      ),
    routes: ({ shop }) => ({
      "POST /cart/add": ({ data }) =>
        shop.dropAdd(data.id, status(419, "<title>Page Expired</title><h1>419 | Page Expired</h1>")),
    }),
  }),
};
