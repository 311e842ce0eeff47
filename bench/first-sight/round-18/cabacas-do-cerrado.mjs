// The checkout button reads a tracking field that the theme no longer has, and throws.
import { catalog, picture, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Cannot read properties of null/,
  solution: [".listagem-item a", "#buy button", "#finalizar", wait(500), see("#finalizar")],
  products: catalog({ luminaria: ["Luminária de cabaça", 149], galinha: ["Galinha de cabaça", 69] }),
  routes: storefront({
    name: "Cabaças do Cerrado",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/produto/:id", cart: "/carrinho/index" },
    card: (p, s) =>
      `<div class="listagem-item"><a class="nome-produto" href="${s.link(p)}">${picture(p)}${p.name}</a><p class="preco-promocional">${s.price(p.price)} no Pix</p></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" id="finalizar">Finalizar compra</button><script>finalizar.onclick=function(){location='/checkout?origem='+document.getElementById('utm_origem').value}</script>`,
  }),
};
