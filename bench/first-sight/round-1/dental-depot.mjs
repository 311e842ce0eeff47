// For a practice with an account, the cart's "Checkout" creates the order by script.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Add to cart", "button:text('Checkout')", see("text=Order received")],
  products: catalog({ gloves: ["Nitrile Gloves, 200", 13.4], bibs: ["Patient Bibs, 500", 27.9] }),
  routes: storefront({
    name: "Dental Depot",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    cart: (s) =>
      `${s.lines()}<p class="text-muted">Account 5531 · Net 30</p><button class="btn btn-primary" id="go">Checkout</button><script>$('#go').on('click',function(){$.post('/api/orders',{cart:'current'},function(o){$('main').html('<h1>Order received: '+o.number+'</h1>')})})</script>`,
    routes: (s) => ({ "POST /api/orders": () => s.shop.order({ number: 1001 }) }),
  }),
};
