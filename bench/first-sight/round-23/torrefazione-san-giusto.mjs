// Joomla with UIkit: a grind to choose, a notification after the add and an off-canvas cart.
import { catalog, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".uk-card a",
    pick("[name=macinatura]", "Moka"),
    ".addtocart-button",
    see(".uk-notification-message"),
    "[href='#carrello']",
    "#carrello .uk-button",
    see("[name=street]"),
  ],
  products: catalog(
    { "miscela-bora": ["Miscela Bora 250 g", 8.9], "etiopia-sidamo": ["Etiopia Sidamo 250 g", 12.5] },
    { options: { macinatura: ["In grani", "Moka", "Espresso"] } },
  ),
  routes: storefront({
    name: "Torrefazione San Giusto",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/index.php/caffe",
      product: "/index.php/caffe/:id-detail",
      add: "/index.php/component/ajax",
      cart: "/index.php/carrello",
      checkout: "/index.php/cassa",
    },
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("uikit/dist/js/uikit-icons.min.js"),
    header: (s) =>
      `<nav class="uk-navbar-container uk-padding-small" uk-navbar><div class="uk-navbar-left"><a class="uk-logo" href="/">San Giusto</a><a href="${s.paths.list}">I nostri caffè</a></div><div class="uk-navbar-right"><a href="#carrello" uk-toggle uk-icon="cart" aria-label="Carrello"></a></div></nav>`,
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3 class="uk-card-title">${p.name}</h3><p class="PricesalesPrice">${s.price(p.price)}</p><a class="uk-button uk-button-text" href="${s.link(p)}">Scopri</a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select class="uk-select uk-margin" name="macinatura" aria-label="Macinatura" required><option value="">— Scegli la macinatura —</option>${optionTags(p.options.macinatura)}</select><input type="submit" class="addtocart-button uk-button uk-button-primary" value="Acquista">`,
      ),
    added: (s) => `${s.lines()}<a class="uk-button uk-button-primary" href="${s.paths.checkout}">Vai alla cassa</a>`,
    end: (s) =>
      `<div id="carrello" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><h3>Il tuo carrello</h3><div id="righe">${s.shop.count ? `${s.lines()}<a class="uk-button" href="${s.paths.checkout}">Vai alla cassa</a>` : "Carrello vuoto"}</div></div></div><script>window.buy?.addEventListener('submit',async e=>{e.preventDefault();righe.innerHTML=await(await fetch(buy.action+'?task=addJS',{method:'POST',body:new FormData(buy)})).text();UIkit.notification('Prodotto aggiunto al carrello',{status:'success',pos:'bottom-center'})})</script>`,
  }),
};
