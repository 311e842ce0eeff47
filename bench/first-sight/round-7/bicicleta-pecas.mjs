// Alpine shows the second choice once the first is made; the checkout begins with an e-mail address alone.
import { catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    pick("#aro", "29"),
    pick("#valvula", "Presta"),
    "#buy button",
    "main a.btn",
    see("#client-pre-email"),
  ],
  products: catalog(
    { pneu: ["Pneu cravado", 149], camara: ["Câmara de ar", 29] },
    { options: { aro: ["26", "29"], valvula: ["Presta", "Schrader"] } },
  ),
  routes: storefront({
    name: "Pedivela Peças",
    locale: "pt-BR",
    currency: "BRL",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    paths: { product: "/pecas/:id/p", cart: "/checkout/cart", checkout: "/checkout/email" },
    words: { checkout: "Fechar pedido" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<div @change="aro=$event.target.value">${dropdown("aro", "Aro", p.options.aro)}</div><template x-if="aro">${dropdown("valvula", "Válvula", p.options.valvula)}</template><button>Comprar</button>`,
        `x-data="{aro:''}"`,
      ),
    checkout: (s) =>
      `<h1>Finalizar compra</h1><p>Identificação › Entrega › Pagamento</p><form method="post" action="/checkout/profile"><label>Para finalizar a compra, informe seu e-mail. <input id="client-pre-email" type="email" name="email" required></label> <button>Continuar</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /checkout/profile": () =>
        s.view("Entrega", `<form method="post" action="/checkout/email">${s.fields()}<button>Pagar</button></form>`),
    }),
  }),
};
