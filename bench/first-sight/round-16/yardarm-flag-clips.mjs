// A headless shop pinned to a retired API version: its add mutation comes back as an error.
import { catalog, each, page, picture, see } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a", "main button", see("[role=alert]:has-text('Something went wrong')")],
  products: catalog({ "inglefield-clips": ["Bronze Inglefield Clips", 26], "halyard-cleat": ["Halyard Cleat", 18] }),
  routes: (shop) => {
    const root = (html) =>
      page({
        title: "Yardarm Supply",
        css: "[role=alert]{color:#b91c1c}",
        body: `<header><a href="/">Yardarm Supply</a><a href="/cart">Cart 0</a></header><main>${html}</main>`,
      });
    return {
      "GET /": () =>
        root(
          `<h1>Flag hardware</h1><div class="grid">${each(shop.products, (p) => `<a class="recommended-product" href="/products/${p.id}">${picture(p)}<h4>${p.name}</h4><small>$${p.price}.00</small></a>`)}</div>`,
        ),
      "GET /products/:id": ({ product: p }) =>
        root(
          `<h1>${p.name}</h1>${picture(p, 320)}<p>$${p.price}.00</p><button>Add to cart</button><p role="alert"></p><script>document.querySelector('main button').onclick=async()=>{const r=await(await fetch('/api/2022-04/graphql.json',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({query:'mutation($id:ID!){checkoutLineItemsAdd(variantId:$id){id}}',variables:{id:'${p.id}'}})})).json();if(r.errors)document.querySelector('[role=alert]').textContent='Something went wrong. This item could not be added to your cart.';else location='/cart'}</script>`,
        ),
      "POST /api/2022-04/graphql.json": ({ data }) =>
        shop.dropAdd(data.variables.id, {
          errors: [{ message: "Field 'checkoutLineItemsAdd' doesn't exist on type 'Mutation'" }],
        }),
      "GET /cart": () => root("<h1>Cart</h1><p>Your cart is empty.</p>"),
    };
  },
};
