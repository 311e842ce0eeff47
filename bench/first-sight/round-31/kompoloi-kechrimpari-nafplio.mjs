import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 51: ["Κομπολόι από ξύλο ελιάς", 24], 52: ["Κομπολόι από κεχριμπάρι", 140] },
    { options: { founta: ["Μπορντό", "Μαύρη"] } },
  ),
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('Μαύρη')",
    "#button-cart",
    ".toastify a",
    "main a.button",
    "label:has-text('επισκέπτης')",
    "#button-account",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Κομπολόγια Ναυπλίου",
    locale: "el-GR",
    currency: "EUR",
    paths: { list: "/kompologia", product: "/kompologia/:id", cart: "/checkout/cart", checkout: "/checkout/checkout" },
    head: APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<h3>Διαθέσιμες επιλογές</h3><div class="form-group required"><label for="founta">Φούντα</label><select id="founta" name="founta"><option value="">--- Επιλέξτε ---</option>${optionTags(product.options.founta)}</select><p class="text-danger" hidden>Η φούντα είναι υποχρεωτική!</p></div><p><button type="button" id="button-cart">Καλάθι</button></p>`,
      ),
    added: (site) => site.shop.cart,
    routes: (site) => ({
      "GET /checkout/checkout": () =>
        site.shop.count
          ? site.view(
              "Ταμείο",
              `<h1>Ταμείο</h1><h4>Βήμα 1: Επιλογές παραγγελίας</h4><div id="step-1"><p><label><input type="radio" name="account" value="register" checked> Δημιουργία λογαριασμού</label></p><p><label><input type="radio" name="account" value="guest"> Αγορά ως επισκέπτης</label></p><input type="button" id="button-account" value="Συνέχεια"></div><h4>Βήμα 2: Στοιχεία χρέωσης</h4><div id="step-2"></div><h4>Βήμα 3: Επιβεβαίωση</h4>`,
            )
          : redirect("/checkout/cart"),
      "GET /checkout/step": ({ data }) =>
        site.shop.checkout(
          `<form method="post">${site.fields()}${data.account === "register" ? '<label>Κωδικός <input type="password" name="password" required></label>' : ""}<button>Συνέχεια</button></form>`,
        ),
    }),
  }),
};
