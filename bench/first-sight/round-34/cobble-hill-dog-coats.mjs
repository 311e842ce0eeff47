import { catalog, optionTags, see, storefront } from "../kit/index.ts";

/** The add handler calls a tracker that is no longer loaded, and stops there. */
export default {
  expected: "add",
  products: catalog(
    { "waxed-coat": ["Waxed Dog Coat", 68], "fleece-liner": ["Fleece Liner", 29] },
    { options: { size: ["S", "M", "L"] } },
  ),
  scriptError: /fbq is not defined/,
  solution: ["article a", "#add", "header a[href='/cart']", see("text=Your cart is empty")],
  routes: storefront({
    name: "Cobble Hill Dog",
    locale: "en-US",
    currency: "USD",
    buy: (p, s) =>
      `${s.addForm(p, `<label>Size <select name="size">${optionTags(p.options.size)}</select></label> <button type="button" id="add">Add to cart</button>`)}<script>document.getElementById("add").onclick=function(){fbq("track","AddToCart");this.form.submit()}</script>`,
  }),
};
