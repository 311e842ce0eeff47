// Material Web: a dialog after the add, whose action leads to the cart.
import { APP, catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy md-filled-button",
    wait(900),
    "md-dialog md-text-button[href]",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ bjork: ["Ostehøvel i bjørk", 349], stal: ["Ostehøvel i stål", 249] }),
  routes: storefront({
    name: "Høvleriet",
    locale: "nb-NO",
    currency: "NOK",
    head: APP,
    paths: { cart: "/handlekurv", checkout: "/kasse" },
    buy: (p, s) => s.addForm(p, `<md-filled-button type="submit">Legg i kurven</md-filled-button>`),
    added: () => ({}),
    end: () =>
      `<md-dialog><div slot="headline">Lagt i handlekurven</div><div slot="actions"><md-text-button id="more">Handle mer</md-text-button><md-text-button href="/handlekurv">Se handlekurv</md-text-button></div></md-dialog>`,
  }),
};
