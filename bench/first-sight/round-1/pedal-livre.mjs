// Vuetify in Portuguese: "Comprar" adds, with a chip group, a select, an optional postcode and a side drawer.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { size: ["P", "M", "G"], colour: ["Preto", "Branco"] };
export default {
  expected: "works",
  solution: [
    "text=Capacete Urbano",
    ".v-chip",
    ".v-select",
    '.v-list-item:has-text("Preto")',
    "text=Comprar",
    "text=Finalizar compra",
    see("text=Dados pessoais"),
  ],
  products: [
    { id: "capacete-urbano", name: "Capacete Urbano", price: 249, options },
    { id: "luva-gel", name: "Luva Gel Pro", price: 89, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/produtos",
      cart: "/api/carrinho",
      add: "/api/carrinho/itens",
      checkout: "/api/entrega",
      order: "/api/pedidos",
    }),
    "GET /*": () => page({ lang: "pt-BR", title: "Pedal Livre", head: APP }),
  }),
};
