// Sign-in: in Danish, the till is for members, with a link to register that asks for a password too.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Gå til kassen", "text=Opret konto", see("[name=gentag]")],
  products: catalog({ orred: ["Koldrøget ørred, 200 g", 79], rogn: ["Ørredrogn, 80 g", 59] }),
  routes: storefront({
    name: "Forellhagen Røgeri",
    locale: "da-DK",
    currency: "DKK",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    routes: (s) => ({
      "GET /checkout": () => redirect("/log-ind?retur=/checkout"),
      "GET /log-ind": () =>
        s.view(
          "Log ind",
          `<h1>Log ind for at fortsætte</h1><form method="post" action="/konto"><label>E-mail<input type="email" required></label><label>Adgangskode<input type="password" required></label><button>Log ind</button></form><a href="/opret">Opret konto</a>`,
        ),
      "GET /opret": () =>
        s.view(
          "Opret konto",
          `<h1>Opret konto</h1><form method="post" action="/konto">${s.fields()}<label>Adgangskode<input type="password" required></label><label>Gentag adgangskode<input name="gentag" type="password" required></label><button>Opret</button></form>`,
        ),
      "POST /konto": () => s.shop.sent("sign-in", redirect("/log-ind")),
    }),
  }),
};
