// A pattern shop with credits: "Get it now" redeems one through a batched procedure call.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Get it now", see("text=in your library")],
  products: catalog({ cardigan: ["Harbour Cardigan Pattern", 8], socks: ["Cable Socks Pattern", 5] }),
  routes: storefront({
    name: "Pattern Shelf",
    locale: "en-NZ",
    currency: "NZD",
    structured: true,
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    buy: (p) =>
      `<p>Instant PDF download</p><button id="take">Get it now</button><script>take.onclick=async()=>{await fetch("/api/trpc/library.redeem?batch=1",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({0:{json:{sku:"${p.id}"}}})});take.outerHTML="<p>It is in your library.</p>"}</script>`,
    routes: (s) => ({ "POST /api/trpc/library.redeem": () => s.shop.order([{ result: {} }]) }),
  }),
};
