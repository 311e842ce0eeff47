import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    oficial: ["Peteca oficial", 39.9],
    praia: ["Peteca de praia", 29.9],
    rede: ["Rede de peteca", 149],
  }),
  solution: ["text=Entendi", "article a", "#buy button", "#sacola >> text=Iniciar compra", see("#f-street")],
  routes: storefront({
    name: "Peteca Mineira",
    locale: "pt-BR",
    currency: "BRL",
    head: stylesheet("flowbite/dist/flowbite.min.css") + APP,
    words: { cart: "Sacola" },
    paths: { product: "/produtos/:id" },
    buy: (p, s) =>
      `<p>3x de ${s.price(p.price / 3)} sem juros</p>${s.addForm(p, `<button class="bg-green-700 text-white rounded-lg px-5 py-2 my-4">Comprar</button>`)}<label>Meios de envio <input placeholder="Seu CEP"></label> <button type="button" onclick="this.nextElementSibling.hidden=false">Calcular</button><p hidden>PAC: R$ 18,00</p>`,
    added: (s) => s.lines(),
    end: () =>
      `<div id="sacola" class="fixed top-0 right-0 z-40 h-screen p-4 bg-white w-80 transition-transform translate-x-full" tabindex="-1"><h5>Minha sacola</h5><div id="itens"></div><p><input placeholder="Seu CEP" aria-label="Calcular frete"></p><a class="block bg-green-700 text-white p-4 my-4" href="/checkout">Iniciar compra</a></div><div id="lgpd" class="fixed bottom-0 left-0 bg-gray-100 p-4">Ao navegar por este site você aceita o uso de cookies. <button>Entendi</button></div>`,
  }),
};
