import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    frango: ["Marmita de frango", 22],
    veg: ["Marmita vegetariana", 20],
    feijoada: ["Feijoada", 26],
  }),
  solution: ["article a", "#buy button", "text=Pagar na retirada", see("text=Pedido recebido")],
  routes: storefront({
    name: "Marmita do Campus",
    locale: "pt-BR",
    currency: "BRL",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart/payment" x-data @change="$root.submit()"><h2>Como você quer pagar?</h2>${each(["Pagar na retirada", "Saldo da carteirinha"], (v) => `<p><label><input type="radio" name="pagamento" value="${v}"> ${v}</label></p>`)}</form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /cart/payment": () => s.order("Pedido recebido"),
    }),
  }),
};
