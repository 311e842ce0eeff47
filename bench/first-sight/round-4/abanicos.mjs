// A Swiper of cards that are not links, and swatches shown by a class.
import { APP, catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".swiper-slide", "[data-v=red]", "text=Lo quiero", "text=Tramitar pedido", see("#f-street")],
  products: catalog(
    { peral: ["Abanico de peral", 32], encaje: ["Abanico de encaje", 58] },
    { options: { color: ["red", "black"] } },
  ),
  routes: storefront({
    name: "Abanicos Triana",
    locale: "es-ES",
    currency: "EUR",
    head: stylesheet("swiper/swiper-bundle.min.css") + script("swiper/swiper-bundle.min.js") + APP,
    css: ".swiper-slide,.muestra{cursor:pointer}.muestra{display:inline-block;width:32px;height:32px;margin:4px}.activa{outline:3px solid gold}",
    card: (p, s) =>
      `<div class="swiper-slide" onclick="location='${s.link(p)}'">${picture(p)}<h3>${p.name}</h3>${s.price(p.price)}</div>`,
    home: (s) =>
      `<h1>Hechos a mano</h1><div class="swiper">${s.grid().replace('"grid"', '"swiper-wrapper"')}</div><script>new Swiper(".swiper",{slidesPerView:3})</script>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Color:</p><span class="muestra" data-v="red" title="Rojo" style="background:red"></span><span class="muestra" data-v="black" title="Negro" style="background:black"></span><input type="hidden" name="color"><p><button>¡Lo quiero!</button></p>`,
      ),
  }),
};
