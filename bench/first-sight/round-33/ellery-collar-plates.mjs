import { catalog, fill, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "rivet-plate": ["Riveted Collar Plate", 14],
      "slide-plate": ["Slide-on Collar Plate", 16],
      "halter-plate": ["Halter Plate", 19],
    },
    { options: { font: ["Roman", "Script", "Block"], engraving: [] } },
  ),
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('Script')",
    fill("#engraving", "Biscuit"),
    "#buy button",
    "#agree",
    "[name=checkout]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Ellery Engraving",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/plates" },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="font">Lettering</label><select id="font" name="font"><option data-placeholder="true" value="">Choose lettering</option>${optionTags(p.options.font)}</select><p><label for="engraving">Text to engrave *</label><br><input id="engraving" name="engraving" maxlength="18" required></p><button>Add to cart</button>`)}<script>new SlimSelect({select:'#font',settings:{showSearch:false}})</script>`,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<p><label>Order note<br><textarea name="note"></textarea></label></p><p><input type="checkbox" id="agree" name="agree" onchange="this.form.checkout.disabled=!this.checked"> <label for="agree">I agree with the terms and conditions</label></p><button name="checkout" disabled>Check out</button></form>`,
    routes: () => ({ "POST /cart": ({ data }) => redirect(data.agree ? "/checkout" : "/cart") }),
  }),
};
