// A drinks shop whose server shows nothing until the age question is answered.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=¿Tienes más de 18 años?")],
  products: catalog({ "orujo-hierbas": ["Orujo de hierbas 70 cl", 16.9], "licor-castana": ["Licor de castaña", 18.5] }),
  routes: (shop) => {
    const open = storefront({ name: "Licores del Bierzo", locale: "es-ES", currency: "EUR" })(shop);
    const gate = page({
      title: "Licores del Bierzo",
      lang: "es",
      css: "body{background:#2b1a12;color:#fff;text-align:center;padding-top:20vh}",
      body: '<h1>¿Tienes más de 18 años?</h1><p>Debes ser mayor de edad para entrar.</p><form method="post" action="/edad"><button name="mayor" value="1">Sí, soy mayor de edad</button> <button name="mayor" value="0">No</button></form>',
    });
    let adult = false;
    return {
      "POST /edad": ({ data }) => {
        adult = data.mayor === "1";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(open).map(([route, handle]) => [route, (visit) => (adult ? handle(visit) : gate)]),
      ),
    };
  },
};
