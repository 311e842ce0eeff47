import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    barro: ["Forma de barro", 16],
    media: ["Forma média", 12],
    papel: ["Papel almaço, 50 folhas", 5],
  }),
  solution: ["article a", "#buy button", "main a.button", see("text=Erro interno")],
  routes: storefront({
    name: "Olaria Vareira",
    locale: "pt-PT",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        status(500, s.view("Erro", "<h1>Erro interno do servidor</h1><p>Não foi possível concluir o pedido.</p>")),
    }),
  }),
};
