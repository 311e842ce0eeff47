// The guest button before the address orders for collection.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main a.btn", "text=Pokračovat bez registrace", see("text=Děkujeme")],
  products: catalog({ gulas: ["Hovězí guláš", 159], rizoto: ["Houbové rizoto", 139] }),
  routes: storefront({
    name: "Obědy do firmy",
    locale: "cs-CZ",
    currency: "CZK",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Přihlášení",
          `<h1>Máte u nás účet?</h1><p>Bez účtu si oběd vyzvednete a zaplatíte u okénka.</p><form method="post" action="/host"><button>Pokračovat bez registrace</button></form>`,
        ),
      "POST /host": () => s.order("Děkujeme"),
    }),
  }),
};
