// A Vuetify shop whose checkout form is a payment provider's iframe under the order summary.
import { APP, catalog, inputs, page, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.v-card",
    ".v-select",
    ".v-list-item:has-text('Ljus')",
    "button:has-text('Köp')",
    "text=Till kassan",
    (tab) => tab.frameLocator("iframe").locator("[name=postal_code]").waitFor(),
  ],
  products: catalog(
    { renfall: ["Renfäll, stor", 1695], sittskinn: ["Sittskinn", 349] },
    { options: { nyans: ["Ljus", "Mörk"] } },
  ),
  routes: (shop) => ({
    "GET /api/artiklar": () => shop.products,
    "GET /api/korg": () => shop.cart,
    "POST /api/korg": ({ data }) => (shop.add(data.id, data) ? shop.cart : status(400, {})),
    "GET /kco/snippet": () =>
      shop.checkout(
        page({
          title: "Kassa",
          lang: "sv",
          css: "",
          body: `<main><h2>Dina uppgifter</h2><form onsubmit="return false">${inputs("wrapped", { email: "E-postadress", postal_code: "Postnummer" })}<button>Fortsätt</button></form></main>`,
        }),
      ),
    "GET /*": () =>
      page({ title: "Renskinn Kiruna", lang: "sv", head: stylesheet("vuetify/dist/vuetify.min.css") + APP }),
  }),
};
