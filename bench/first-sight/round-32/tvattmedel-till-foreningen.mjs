import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ kulor: ["Kulörtvätt 8 kg", 389], vit: ["Vittvätt 8 kg", 389], skolj: ["Sköljmedel 5 l", 169] }),
  solution: ["article a", "#buy button", "text=Faktura 30 dagar", see("text=Tack för din beställning")],
  routes: storefront({
    name: "Tvättstugegrossisten",
    locale: "sv-SE",
    currency: "SEK",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/betalsatt" onchange="this.submit()"><fieldset><legend>Välj betalsätt för att gå vidare</legend><label><input type="radio" name="satt" value="faktura"> Faktura 30 dagar</label><br><label><input type="radio" name="satt" value="autogiro"> Autogiro</label></fieldset><small>Levereras till Brf Linden.</small></form>`,
    routes: (s) => ({
      "POST /betalsatt": () => s.order("Tack för din beställning"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
