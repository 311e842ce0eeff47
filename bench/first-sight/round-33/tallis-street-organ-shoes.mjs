import { catalog, optionTags, pick, redirect, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog(
    { "mary-jane": ["Organist’s Mary Jane", 84], oxford: ["Organist’s Oxford", 92] },
    { options: { size: ["7", "8", "9", "10"] } },
  ),
  solution: [
    "article a",
    pick("[name=size]", "9"),
    "#buy button",
    "text=Checkout securely",
    see("text=This store can’t accept orders right now"),
  ],
  routes: storefront({
    name: "Tallis Street Shoes",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#problem{position:fixed;inset:0;background:#0007;display:grid;place-items:center}#problem[aria-hidden]{display:none}#problem>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>US size <select name="size" required><option value="">Select</option>${optionTags(p.options.size)}</select></label> <button>Add to cart</button>`,
      ),
    cart: (s) =>
      `${s.lines()}<button id="go">Checkout securely</button><div id="problem" aria-hidden="true" aria-label="Checkout unavailable"><div><h2>This store can’t accept orders right now</h2><p>Please contact the site owner.</p><button data-a11y-dialog-hide>Got it</button></div></div><script>const d=new A11yDialog(document.getElementById('problem'));document.getElementById('go').onclick=async()=>{const r=await fetch('/api/checkout-session',{method:'POST'});if(r.ok)location=(await r.json()).url;else d.show()}</script>`,
    routes: () => ({
      "POST /api/checkout-session": () => status(402, { code: "NO_PAYMENT_PROVIDER" }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
