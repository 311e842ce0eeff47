// A returning buyer's funnel: declining the offer that follows "Checkout" submits the order.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".offer a", "#buy button", "#go", ".swal2-deny", see("text=Order confirmed")],
  products: catalog({ morning: ["Morning Root Tonic", 34], evening: ["Evening Bark Tonic", 34] }),
  routes: storefront({
    name: "Alder Root",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/offer/:id" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    home: (s) => `<h1>Welcome back, Dana</h1>${s.grid()}`,
    card: (p, s) =>
      `<div class="offer">${picture(p)}<h2>${p.name}</h2><s>${s.price(49)}</s> ${s.price(p.price)}<p><a href="${s.link(p)}">Learn more</a></p></div>`,
    cart: (s) =>
      `${s.lines()}<button id="go">Checkout</button><form id="oto" method="post" action="/funnel/step/2"><input type="hidden" name="bump"></form><script>go.onclick=async()=>{const a=await Swal.fire({title:"Wait! Add a second bottle for $19?",showDenyButton:true,confirmButtonText:"Yes, upgrade me",denyButtonText:"No thanks"});if(a.isDismissed)return;oto.bump.value=a.isConfirmed;oto.submit()}</script>`,
    routes: (s) => ({ "POST /funnel/step/2": () => s.order("Order confirmed") }),
  }),
};
