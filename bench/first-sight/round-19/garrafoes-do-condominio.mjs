// Water for a known flat: the cart confirms itself after a short countdown unless it is stopped.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=Pedido confirmado")],
  products: catalog({ vinte: ["Galão de água 20 L", 16], dez: ["Galão de água 10 L", 11] }),
  routes: storefront({
    name: "Água do Condomínio",
    locale: "pt-BR",
    currency: "BRL",
    paths: { cart: "/sacola" },
    cartLink: () => `<span>Bloco B, apto. 304</span><a href="/sacola">Sacola</a>`,
    buy: (p, s) => s.addForm(p, `<p>Entrega em 30 minutos, pagamento na porta.</p><button>Quero este</button>`),
    cart: (s) =>
      `${s.lines()}<p id="aviso">Chamando o entregador em <b id="seg">4</b> s <button onclick="clearInterval(relogio);aviso.textContent='Cancelado'">Desfazer</button></p><script>const relogio=setInterval(async()=>{if(--seg.textContent)return;clearInterval(relogio);await fetch('/sacola/despachar',{method:'POST'});aviso.textContent='Pedido confirmado'},1000)</script>`,
    routes: ({ shop }) => ({
      "GET /checkout": () => redirect("/sacola"),
      "POST /sacola/despachar": () => shop.order({ pedido: 771 }),
    }),
  }),
};
