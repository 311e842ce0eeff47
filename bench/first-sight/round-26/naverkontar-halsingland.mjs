import { APP, catalog, inputs, optionTags, page, pause, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kont: ["Näverkont", 1890], barkorg: ["Bärkorg i näver", 540] },
    { options: { rem: ["Läderrem", "Vävt band"] } },
  ),
  solution: [
    "text=Stanna i Sverige",
    "h3",
    ".choices",
    ".choices__item--choice:has-text('Läderrem')",
    "#buy button",
    "text=Till kassan",
    (tab) => tab.frameLocator("iframe").locator("[name=email]").waitFor(),
  ],
  routes: storefront({
    name: "Hälsinge Näver",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    paths: { list: "/sortiment", product: "/produkt/:id", cart: "/varukorg", checkout: "/kassa" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<select name="rem" aria-label="Bärrem"><option value="">Välj bärrem</option>${optionTags(product.options.rem)}</select><button>Lägg i varukorgen</button>`,
      ),
    routes: (site) => ({
      "GET /kassa": () =>
        site.shop.count
          ? site.view(
              "Kassa",
              `<h1>Kassa</h1>${site.lines()}<iframe title="Betalning" src="/betala/session" style="width:100%;height:380px;border:0"></iframe>`,
            )
          : redirect("/varukorg"),
      "GET /betala/session": () =>
        pause(700).then(() =>
          site.shop.checkout(
            page({
              title: "Dina uppgifter",
              lang: "sv",
              css: "",
              body: `<form method="post" action="/kassa" target="_top"><h2>Dina uppgifter</h2>${inputs("wrapped", { email: "Mejladress", postal_code: "Postnummer" })}<button>Fortsätt</button></form>`,
            }),
          ),
        ),
    }),
  }),
};
