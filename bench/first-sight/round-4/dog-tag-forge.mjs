// Knockout: an engraving must be typed before the add is enabled.
import { catalog, fill, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", fill("[name=engraving]", "Rex"), "#buy button", "text=Go to Checkout", see("#f-street")],
  products: catalog({ bone: ["Brass Bone Tag", 22], disc: ["Steel Disc Tag", 16] }, { options: { engraving: [] } }),
  routes: storefront({
    name: "Dog Tag Forge",
    locale: "en-AU",
    currency: "AUD",
    head: script("knockout/build/output/knockout-latest.js"),
    structured: true,
    paths: { product: "/:id.html", cart: "/checkout/cart/", add: "/checkout/cart/add", checkout: "/checkout/" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Pet’s name * <input name="engraving" maxlength="14" data-bind="textInput:text"></label></p><button data-bind="enable:text">Add to Cart</button><script>ko.applyBindings({text:ko.observable("")},document.getElementById("buy"))</script>`,
      ),
    cart: (s) =>
      `${s.lines()}<button onclick="location='/checkout/'">Go to Checkout</button><h2>More choices</h2>${s.grid()}`,
  }),
};
