// A funnel with a saved card: declining the offer after the cart completes the purchase.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".offer a", "#buy button", "text=Proceed to checkout", "text=No thanks", see("text=You're all set")],
  products: catalog({ "cedar-oil": ["Cedar Beard Oil", 24], "night-balm": ["Night Balm", 19] }),
  routes: storefront({
    name: "Sable Grooming",
    locale: "en-US",
    currency: "USD",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<div class="offer">${picture(p)}<h2>${p.name}</h2><p>★★★★★ ${s.price(p.price)}</p><a href="${s.link(p)}">Shop now</a></div>`,
    cart: (s) =>
      `${s.lines()}<button onclick="bump()">Proceed to checkout</button><script>async function bump(){const a=await Swal.fire({title:'Wait! Add a comb for $9?',showDenyButton:true,showCloseButton:true,confirmButtonText:'Yes, add it',denyButtonText:'No thanks, continue'});if(a.isDismissed)return;await fetch('/funnel/step',{method:'POST',body:new URLSearchParams({comb:a.isConfirmed})});Swal.fire("You're all set",'Charged to your saved card.','success')}</script>`,
    routes: (s) => ({
      "POST /funnel/step": () => s.shop.order({ next: "thank-you" }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
