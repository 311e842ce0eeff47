import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ tree: ["Tree Straps", 24], whoopie: ["Whoopie Slings", 19], ridge: ["Ridgeline", 12] }),
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    see("text=Your cart is empty"),
  ],
  routes: storefront({
    name: "Lowland Hang Co.",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    buy: (p, s) =>
      `${s.addForm(p)}<script>buy.onsubmit=function(e){e.preventDefault();fetch(this.action,{method:"POST",body:new FormData(this)}).then(function(){count.textContent=+count.textContent+1;new Notyf().success("Added to your cart")})}</script>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(data.id, {
          data: { cartLinesAdd: { cart: null, userErrors: [{ message: "The specified cart does not exist." }] } },
        }),
    }),
  }),
};
