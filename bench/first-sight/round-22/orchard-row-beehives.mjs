// A hosted checkout whose session cannot be made, because the payment key has expired.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#add", "dialog #pay", see("text=We could not start checkout")],
  products: catalog({ langstroth: ["Cedar Langstroth Hive", 260], nuc: ["Five-Frame Nuc Box", 58] }),
  routes: (shop) => {
    const rows = () => each(shop.lines, (l) => `<li>${l.name} × ${l.quantity}, $${l.price}.00</li>`);
    const frame = (title, main) =>
      page({
        title,
        css: "dialog{width:380px}#problem{color:#b00}",
        body: `<header><a href="/">Orchard Row Apiary</a><button onclick="tray.showModal()">Cart</button></header><main><h1>${title}</h1>${main}</main><dialog id="tray"><h2>Your cart</h2><ul id="rows">${rows()}</ul><p id="problem" role="alert"></p><button id="pay" ${shop.count ? "" : "disabled"}>Checkout</button> <button onclick="tray.close()">Close</button></dialog><script>pay.onclick=async()=>{const r=await fetch("/api/create-checkout-session",{method:"POST"});if(r.ok)location=(await r.json()).url;else problem.textContent="We could not start checkout. Please try again later."}</script>`,
      });
    return {
      "GET /": () =>
        frame(
          "Hives",
          `<div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<a href="/hives/${p.id}">${p.name}</a> $${p.price}.00</article>`)}</div>`,
        ),
      "GET /hives/:id": ({ product: p }) =>
        frame(
          p.name,
          `${picture(p, 300)}<p>$${p.price}.00</p><button id="add">Add to cart</button><script>add.onclick=async()=>{rows.innerHTML=await(await fetch("/api/cart/${p.id}",{method:"PUT"})).text();pay.disabled=false;tray.showModal()}</script>`,
        ),
      "PUT /api/cart/:id": ({ product }) => {
        shop.add(product.id);
        return rows();
      },
      "POST /api/create-checkout-session": () => status(500, { error: { code: "api_key_expired" } }),
    };
  },
};
