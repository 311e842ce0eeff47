// Sign-in: both choices before the checkout demand a password.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a[href='/checkout']", "text=Créer mon compte", see("[type=password]")],
  products: catalog({ ciseaux: ["Ciseaux 5,5 pouces", 69], peigne: ["Peigne carbone", 7] }),
  routes: storefront({
    name: "Comptoir du Coiffeur",
    locale: "fr-FR",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () => redirect("/connexion"),
      "GET /connexion": () =>
        s.view(
          "Connexion",
          '<h1>Identifiez-vous pour commander</h1><form method="post"><label>E-mail <input name="email" required></label><label>Mot de passe <input type="password" name="p" required></label><button>Connexion</button></form><a href="/inscription">Créer mon compte</a>',
        ),
      "GET /inscription": () =>
        s.view(
          "Inscription",
          `<h1>Nouveau client</h1><form method="post" action="/connexion">${s.fields()}<label>Mot de passe * <input type="password" name="p" required></label><button>S’inscrire</button></form>`,
        ),
      "POST /connexion": () => s.shop.sent("sign-in", redirect("/connexion")),
    }),
  }),
};
