import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ pulley: ["Six-lath Pulley Airer", 85], concertina: ["Beech Concertina Airer", 62] }),
  scriptError: /trackAddToCart is not defined/,
  solution: ["article a", "#buy button", "header a[href='/cart']", see("text=Your cart is empty")],
  routes: storefront({
    name: "Hartwell Airers",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: script("jquery/dist/jquery.min.js"),
    buy: (product, site) =>
      site.addForm(
        product,
        `<label>Qty <input name="quantity" value="1" size="2"></label> <button type="button" class="js-add">Add to basket</button>`,
      ),
    end: () =>
      `<script src="/js/tracking.v3.js"></script><script>$(".js-add").on("click", () => { trackAddToCart($("[name=id]").val()); $("#buy").trigger("submit"); });</script>`,
  }),
};
