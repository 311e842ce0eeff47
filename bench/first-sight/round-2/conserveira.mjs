// European Portuguese: react-modal asks for the country on arrival, and react-toastify tells of the add.
import { APP, catalog, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[aria-label=Fechar]",
    "article a",
    "text=Adicionar ao cesto",
    see(".Toastify__toast"),
    "header >> text=Cesto",
    "text=Concluir encomenda",
    see("[name=morada]"),
  ],
  products: catalog({
    sardinha: ["Sardinha em azeite picante", 4.2],
    cavala: ["Filetes de cavala", 3.9],
    polvo: ["Polvo de caldeirada", 8.6],
  }),
  routes: storefront({
    name: "Conserveira da Barra",
    locale: "pt-PT",
    currency: "EUR",
    head: APP,
    structured: true,
    paths: {
      list: "/pt/conservas",
      product: "/pt/conservas/:id",
      add: "/pt/cesto/adicionar",
      cart: "/pt/cesto",
      checkout: "/pt/encomenda",
    },
    words: {
      cart: "Cesto",
      empty: "O seu cesto está vazio",
      add: "Adicionar ao cesto",
      checkout: "Concluir encomenda",
      search: "Pesquisar",
      subscribe: "Subscrever",
    },
    end: () => `<div id="app"></div>`,
    added: (s) => s.shop.cart,
    checkout: (s) =>
      `<h1>Dados de faturação</h1><form method="post">${inputs("labelled", { nome: "Nome", nif: "NIF", morada: "Morada", tlm: "Telemóvel" })}<p><label><input type="radio" checked> MB WAY</label></p><button>Encomendar e pagar</button></form>${s.lines()}`,
  }),
};
