import { catalog, fill, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "kouti-efchon": ["Κουτί ευχών με όνομα", 38], kadraki: ["Ξύλινο καδράκι με όνομα", 22] },
    { options: { onoma: [] } },
  ),
  routes: storefront({
    name: "Το Μαρτυρικό",
    locale: "el-GR",
    currency: "EUR",
    head:
      stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js") + script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".dialog{position:fixed;inset:0;display:flex;background:#0007}.dialog[aria-hidden=true]{display:none}.dialog>div{margin:auto;padding:30px;background:#fff}",
    buy: (p, s) =>
      `${s.addForm(p, `<p><label>Όνομα για χάραξη * <input name="onoma" maxlength="14" required></label></p><button id="button-cart">Καλάθι</button>`)}<div class="dialog" id="added" aria-hidden="true" aria-label="Καλάθι"><div role="document"><button data-a11y-dialog-hide aria-label="Κλείσιμο">×</button><p>Το προϊόν προστέθηκε στο καλάθι σας.</p><a href="/cart">Προβολή καλαθιού</a> <a href="/checkout">Ολοκλήρωση αγοράς</a></div></div><script>const dialog = new A11yDialog(added); buy.onsubmit = async (e) => { e.preventDefault(); const r = await fetch(buy.action, { method: "POST", body: new FormData(buy) }); if (!r.ok) return new Notyf().error("Συμπληρώστε το όνομα."); count.textContent = (await r.json()).count; dialog.show(); };</script>`,
    added: (s) => s.shop.cart,
  }),
  solution: [
    "text=Κουτί ευχών",
    fill("[name=onoma]", "Ελένη"),
    "#button-cart",
    "text=Ολοκλήρωση αγοράς",
    see("#f-email"),
  ],
};
