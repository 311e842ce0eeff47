import { catalog, see, status, storefront, stylesheet } from "../kit";

export default {
  expected: "checkout",
  products: catalog({ javor: ["Javorová lyžica", 7.9], naberacka: ["Drevená naberačka", 14.5] }),
  routes: storefront({
    name: "Oravské drevo",
    locale: "sk-SK",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { cart: "/kosik", checkout: "/objednavka" },
    routes: () => ({
      "GET /objednavka": () =>
        status(
          500,
          '<b>Fatal error</b>: Uncaught Error: Class "PacketaCarrier" not found in /www/modules/doprava.php:41',
        ),
    }),
  }),
  solution: ["text=Javorová", "#buy button", "a[href='/objednavka']", see("text=Fatal error")],
};
