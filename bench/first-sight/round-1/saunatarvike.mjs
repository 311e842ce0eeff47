// Finnish, in the manner of Web Forms: one form around the content, and links that post back to their own page.
import { catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

const options = { ctl00$Main$ddlPuu: ["Koivu", "Tervaleppä"] };
const form = (inner) =>
  `<form method="post" id="aspnetForm"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1NDU2MTA1Mg9kFgJmD2Q="><input type="hidden" name="__EVENTTARGET">${inner}</form>`;
const postBack = (id, label) =>
  `<a id="ctl00_Main_${id}" class="nappi" href="javascript:__doPostBack('ctl00$Main$${id}','')">${label}</a>`;
export default {
  expected: "works",
  solution: [
    "article a",
    pick("select", "Koivu"),
    "text=Lisää ostoskoriin",
    "text=Siirry kassalle",
    see("text=Toimitusosoite"),
  ],
  products: catalog({ 3021: ["Saunakiulu 4 l", 44.9], 3034: ["Löylykauha 48 cm", 19.9] }, { options }),
  routes: storefront({
    name: "Saunatarvike",
    locale: "fi-FI",
    currency: "EUR",
    css: "body{font:13px Verdana}.nappi{background:#363;color:#fff;padding:8px 14px}",
    paths: {
      list: "/Tuotteet.aspx",
      product: "/Tuote/:id/Default.aspx",
      cart: "/Ostoskori.aspx",
      checkout: "/Kassa.aspx",
    },
    end: () =>
      `<script>function __doPostBack(target){var f=document.getElementById('aspnetForm');f.__EVENTTARGET.value=target;f.submit()}</script>`,
    buy: () =>
      form(
        `<table><tr><td>Saatavuus:</td><td>Varastossa</td></tr><tr><td>Puulaji:</td><td><select name="ctl00$Main$ddlPuu"><option value="">Valitse...</option>${optionTags(options.ctl00$Main$ddlPuu)}</select></td></tr><tr><td>Määrä:</td><td><input name="ctl00$Main$txtKpl" value="1" size="2"> kpl</td></tr></table>${postBack("lnkOsta", "Lisää ostoskoriin")}`,
      ),
    cart: (s) =>
      form(`${s.lines()}${postBack("lnkTyhjenna", "Tyhjennä kori")} ${postBack("lnkKassa", "Siirry kassalle")}`),
    checkout: (s) =>
      form(
        `<h2>Toimitusosoite</h2><table>${s.fields("table")}</table>${s.lines()}${postBack("lnkVahvista", "Vahvista tilaus")}`,
      ),
    routes: (s) => ({
      "POST /Tuote/:id/Default.aspx": ({ product, data }) =>
        s.shop.add(product.id, data, data.ctl00$Main$txtKpl)
          ? redirect(s.paths.cart)
          : s.productPage(product, `<span style="color:red">Valitse puulaji.</span>`),
      "POST /Ostoskori.aspx": ({ data }) => {
        if (data.__EVENTTARGET.endsWith("lnkTyhjenna")) s.shop.lines.length = 0;
        return redirect(s.paths.checkout);
      },
    }),
  }),
};
