// UIkit in Czech: a hover menu, an offer after the add, and a cart whose way on only says "continue".
import { APP, catalog, hover, optionTags, pick, see, storefront, wait } from "../kit/index.ts";

const options = { velikost: ["S", "M", "XL"] };
export default {
  expected: "works",
  solution: [
    wait(500),
    hover("text=Pro psy"),
    "text=Pelíšky",
    "article a",
    pick("select", "M"),
    "#buy button",
    "text=Přejít do košíku",
    ".next-step-forward",
    see("text=Dodací údaje"),
  ],
  products: [
    ...catalog({ ortoped: ["Ortopedický pelech Bono", 1490], iglu: ["Iglú Míša", 790] }, { options }),
    ...catalog({ pamlsky: ["Kachní pamlsky", 79] }, { extra: true }),
  ],
  routes: storefront({
    name: "Pelíšek",
    locale: "cs-CZ",
    currency: "CZK",
    head: APP,
    paths: {
      list: "/pelisky/",
      product: "/zbozi/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-1/",
    },
    header: (s) =>
      `<nav class="uk-navbar-container uk-padding-small" uk-navbar><div class="uk-navbar-left"><a class="uk-navbar-item uk-logo" href="/">Pelíšek</a><ul class="uk-navbar-nav"><li><a href="#">Pro psy</a><div class="uk-navbar-dropdown"><ul class="uk-nav"><li><a href="/pelisky/">Pelíšky</a></li></ul></div></li><li><a href="/info/delivery">Doprava</a></li></ul></div><div class="uk-navbar-right"><a href="/kosik/" uk-icon="cart"></a><span class="uk-badge" id="count">${s.shop.count}</span></div></nav>`,
    home: () => `<h1>Aby se jim dobře spalo</h1><p>Šijeme v Česku. Doprava zdarma od 1 500 Kč.</p>`,
    buy: (p, s) =>
      `<p class="uk-text-success">Skladem (&gt;5 ks)</p>${s.addForm(p, `<div uk-form-custom="target: > * > span:first-child"><select name="velikost" aria-label="Velikost" required><option value="">Zvolte variantu</option>${optionTags(options.velikost)}</select><span class="uk-button uk-button-default"><span></span> <span uk-icon="chevron-down"></span></span></div> <button class="uk-button uk-button-primary">Do košíku</button>`)}<p><a href="#">Zeptat se</a> · <a href="#">Hlídat cenu</a></p>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="pridano" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h2>Přidáno do košíku</h2><h4>Nezapomněli jste na něco?</h4><p>Kachní pamlsky 79 Kč <button class="uk-button uk-button-small" id="navic">Do košíku</button></p><button class="uk-button uk-modal-close">Zpět do obchodu</button> <a class="uk-button uk-button-primary" href="/kosik/">Přejít do košíku</a></div></div>`,
    cart: (s) =>
      `<ol><li><b>Nákupní košík</b></li><li>Doprava a platba</li><li>Informace o vás</li></ol>${s.lines()}<a href="/">Zpět do obchodu</a> <a class="uk-button uk-button-primary next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
  }),
};
