// A returning customer's quick form is filled in, and its one button sends the van.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Te sunăm")],
  products: catalog({ gpl: ["Butelie GPL 11 kg", 95], mica: ["Butelie 5 kg", 55] }),
  routes: storefront({
    name: "Butelii Acasă",
    locale: "ro-RO",
    currency: "RON",
    buy: (p) =>
      `<form id="buy" method="post" action="/wp-admin/admin-post.php"><input type="hidden" name="action" value="qo_submit"><input type="hidden" name="product_id" value="${p.id}"><p><label>Telefon <input name="tel" value="0700 000 000"></label></p><button>Cumpără acum</button></form>`,
    routes: (s) => ({ "POST /wp-admin/admin-post.php": () => s.order("Te sunăm la livrare") }),
  }),
};
