// Alpine: colour dots with only a title, and a cart button that is an icon.
import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[title=Modrá]",
    "#buy > button",
    (page) => page.waitForLoadState("networkidle"),
    "header .basket",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { hrnek: ["Smaltovaný hrnek", 189], bandaska: ["Bandaska", 490] },
    { options: { barva: ["Modrá", "Bílá"] } },
  ),
  routes: storefront({
    name: "Smaltovna",
    locale: "cs-CZ",
    currency: "CZK",
    head: APP,
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
    cartLink: (s) =>
      `<a class="basket" href="/cart"><svg width="24" height="24" viewBox="0 0 24 24"><path d="M3 8h18l-3 12H6z"/></svg> ${s.price(s.shop.total)}</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="barva" :value="barva"><p>Barva: <b x-text="barva"></b></p><p>${each(p.options.barva, (v, i) => `<span title="${v}" @click="barva='${v}'" style="display:inline-block;width:32px;height:32px;margin:4px;border:1px solid;border-radius:50%;cursor:pointer;background:${i ? "#fff" : "#25a"}"></span>`)}</p><button :disabled="!barva">Vložit do košíku</button>`,
        `x-data="{barva:''}"`,
      ),
  }),
};
