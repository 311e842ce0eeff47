// The call that opens a checkout fails because the payment key was revoked.
import { catalog, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".vitrine a", "#buy button", "#finalizar", see("text=Não foi possível")],
  products: catalog({ oval: ["Gamela oval", 139], redonda: ["Gamela redonda", 98] }),
  routes: storefront({
    name: "Gamelas da Serra",
    locale: "pt-BR",
    currency: "BRL",
    paths: { list: "/loja", product: "/produto/:id", cart: "/carrinho" },
    card: (p, s) =>
      `<div class="vitrine"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)} no Pix</p></div>`,
    cart: (s) =>
      `${s.lines()}<p id="erro" role="alert"></p><button id="finalizar">Finalizar compra</button><script>finalizar.onclick=async()=>{const r=await fetch('/api/checkout/sessions',{method:'POST'});if(r.ok)location=(await r.json()).url;else erro.textContent='Não foi possível iniciar o pagamento. Tente novamente mais tarde.'}</script>`,
    routes: () => ({
      "POST /api/checkout/sessions": () => status(500, { error: "invalid_api_key" }),
      "GET /checkout": () => redirect("/carrinho"),
    }),
  }),
};
