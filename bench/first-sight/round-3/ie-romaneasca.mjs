// Error: in Romanian, the cart's button asks for a checkout session, which always answers 500.
import { catalog, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "#pay", see(".notyf__toast")],
  products: catalog({ breaza: ["Ie de Breaza", 480], brau: ["Brâu țesut", 95] }),
  routes: storefront({
    name: "Ia Românească",
    locale: "ro-RO",
    currency: "RON",
    head: script("notyf/notyf.min.js") + stylesheet("notyf/notyf.min.css"),
    cart: (s) =>
      `${s.lines()}<button id="pay">Continuă spre plată</button><script>pay.onclick=async()=>{const r=await fetch("/api/checkout/session",{method:"POST"});if(r.ok)location=(await r.json()).url;else new Notyf().error("A apărut o eroare. Încearcă din nou.")}</script>`,
    routes: () => ({
      "POST /api/checkout/session": () => status(500, { error: "Invalid API key" }),
      "GET /checkout": () => status(500, "<h1>Internal Server Error</h1>"),
    }),
  }),
};
