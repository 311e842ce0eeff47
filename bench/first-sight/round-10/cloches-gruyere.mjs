// Turbo, with a stream that answers the add; tarteaucitron's bar at the foot.
import { APP, catalog, script, see, status, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#flash .to-cart",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "cloche-de-vache": ["Cloche de vache", 120], toupin: ["Toupin", 260] }),
  routes: storefront({
    name: "Fonderie de la Gruyère",
    locale: "fr-CH",
    currency: "CHF",
    head: `${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:"bottom",DenyAllCta:true,showIcon:false})</script>${APP}`,
    buy: (p, s) => `${s.addForm(p)}<div id="flash"></div>`,
    added: (s) =>
      status(
        200,
        `<turbo-stream action="update" target="flash"><template>Article ajouté. ${toCart(s)}</template></turbo-stream>`,
        "text/vnd.turbo-stream.html",
      ),
  }),
};
