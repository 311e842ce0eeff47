// Norwegian and old: a meta refresh, session ids in links, an image for a button, alert(), and sign-in above the guest form.
import { catalog, optionTags, page, pick, redirect, see, storefront } from "../kit/index.ts";

const SESSION = "osCsid=9f2c41d07be84a6fa3c15e70d2b8c6a1";
const options = { storrelse: ["36-39", "40-43", "44-47"] };
const BUTTON = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="170" height="34"><rect width="170" height="34" fill="#a22"/><text x="16" y="22" fill="#fff">Legg i handlekurv</text></svg>`)}`;
export default {
  expected: "works",
  solution: [
    ".productListing a",
    pick("select", "40-43"),
    "[type=image]",
    "text=Til kassen",
    see("text=uten å registrere"),
  ],
  products: catalog({ 28: ["Raggsokk Hardanger", 179], 31: ["Skisokk Merino", 229] }, { options }),
  routes: storefront({
    name: "Fjellsokk",
    locale: "nb-NO",
    currency: "NOK",
    css: "body{font:12px Arial;background:#fafaf0}",
    paths: {
      list: "/butikk/index.php",
      product: "/butikk/p-:id.html",
      add: "/butikk/shopping_cart.php",
      cart: "/butikk/shopping_cart.php",
      checkout: "/butikk/checkout.php",
    },
    cartLink: () =>
      `<a href="/butikk/index.php?language=en&${SESSION}">English</a><a href="/butikk/index.php?currency=EUR&${SESSION}">EUR</a><a href="/butikk/shopping_cart.php?${SESSION}">Handlekurv</a>`,
    card: (p, s) =>
      `<table class="productListing"><tr><td><a href="${s.link(p)}?${SESSION}">${p.name}</a></td><td>kr ${p.price},-</td></tr></table>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Størrelse: <select name="storrelse"><option value="">-- Velg --</option>${optionTags(options.storrelse)}</select></p><input type="image" src="${BUTTON}" alt="Legg i handlekurv">`,
        `onsubmit="if(!this.storrelse.value){alert('Du må velge størrelse');return false}"`,
      ),
    checkout: (s) =>
      `<h1>Kasse</h1><form method="post" action="/butikk/login.php"><h3>Allerede kunde?</h3>E-post: <input name="email_address"> Passord: <input type="password" name="password"> <button>Logg inn</button></form><hr><form method="post"><h3>Handle uten å registrere deg</h3><table>${s.fields("table")}</table>${s.lines()}<button>Fullfør kjøp</button></form>`,
    routes: (s) => ({
      "GET /": () =>
        page({
          title: "Fjellsokk",
          lang: "nb",
          head: `<meta http-equiv="refresh" content="1;url=/butikk/index.php">`,
          body: "Du sendes nå til nettbutikken.",
        }),
      "POST /butikk/login.php": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
    }),
  }),
};
