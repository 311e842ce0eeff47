import { catalog, redirect, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    ferro: ["Tapioqueira de ferro", 89.9],
    pedra: ["Tapioqueira de pedra-sabão", 139.9],
    peneira: ["Peneira de goma", 24.9],
  }),
  solution: ["article a", "#buy button", "text=Fechar pedido"],
  routes: storefront({
    name: "Casa da Goma",
    locale: "pt-BR",
    currency: "BRL",
    paths: { product: "/produto/:id", cart: "/carrinho/index", checkout: "/checkout/identificacao" },
    head: stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
    css: ".zap{position:fixed;right:20px;bottom:20px;background:#2b5;color:#fff;padding:14px;border-radius:30px}",
    buy: (p, s) =>
      `<p>ou 3x de ${s.price(p.price / 3)} sem juros · ${s.price(p.price * 0.95)} no Pix</p>${s.addForm(p, `<button class="btn btn-large">Comprar</button>`)}<form onsubmit="this.querySelector('output').value='PAC: R$ 21,40';return false"><label>Calcule o frete <input name="cep" placeholder="00000-000"></label><button class="btn-flat">OK</button><output></output></form>`,
    cart: (s) =>
      `${s.lines()}<form><input name="cep" placeholder="Digite seu CEP"><button class="btn-flat">Calcular</button></form><form><input name="cupom" placeholder="Cupom de desconto"><button class="btn-flat">Usar cupom</button></form><a href="/shop">Escolher mais produtos</a> <a class="btn" href="${s.paths.checkout}">Fechar pedido</a>`,
    checkout: () =>
      `<h1>Identificação</h1><form method="post" action="/checkout/email"><p>Para finalizar a compra, informe seu e-mail.</p><input type="email" name="email" placeholder="seu@email.com" required><button class="btn">Continuar</button></form>`,
    end: () => `<a class="zap" href="/info/about">Compre pelo WhatsApp</a>`,
    routes: (s) => ({ "POST /checkout/email": () => s.shop.sent("details", redirect(s.paths.checkout)) }),
  }),
};
