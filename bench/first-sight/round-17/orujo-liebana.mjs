// The server shows nothing but an age question until it is answered.
import { catalog, page, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=¿Eres mayor de 18 años?")],
  products: catalog({ blanco: ["Orujo blanco, 70 cl", 19], hierbas: ["Orujo de hierbas, 70 cl", 17] }),
  routes: (shop) => {
    const open = storefront({ name: "Alquitara de Potes", locale: "es-ES", currency: "EUR" })(shop);
    const question = page({
      title: "Alquitara de Potes",
      lang: "es",
      css: "body{background:#231a12;color:#fff;text-align:center}",
      body: `<main class="age-gate"><h1>¿Eres mayor de 18 años?</h1><p>Debes tener la edad legal para comprar alcohol.</p><form method="post" action="/edad"><button name="mayor" value="1">Sí</button> <button name="mayor" value="0">No</button></form></main>`,
    });
    return {
      ...Object.fromEntries(
        Object.entries(open).map(([route, handle]) => [
          route,
          (visit) => (visit.headers.cookie?.includes("mayor=1") ? handle(visit) : question),
        ]),
      ),
      "POST /edad": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `mayor=${Number(data.mayor)}; Path=/` },
          }),
        ),
    };
  },
};
