import { catalog, see, status, storefront } from "../kit";

export default {
  expected: "checkout",
  scriptError: /PagLightbox is not defined/,
  products: catalog({ galo: ["Catavento Galo", 79], peixe: ["Catavento Peixe", 69] }),
  routes: storefront({
    name: "Lata & Vento",
    locale: "pt-BR",
    currency: "BRL",
    paths: { cart: "/carrinho" },
    cart: (s) =>
      `${s.lines()}<script src="/js/pag-lightbox.v2.js"></script><button id="finalizar" onclick="PagLightbox.open({ total: ${s.shop.total} })">Finalizar compra</button>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>Página não encontrada</h1>") }),
  }),
  solution: ["text=Catavento Galo", "#buy button", "#finalizar", see("#finalizar")],
};
