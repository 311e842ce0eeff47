// A liqueur shop whose server shows nothing until the visitor has declared their age.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

const store = storefront({ name: "Endrinas de Estella", locale: "es-ES", currency: "EUR" });
const gate = page({
  title: "Verificación de edad",
  lang: "es",
  css: "body{background:#401;color:#fff;text-align:center;padding-top:200px}",
  body: `<h1>¿Eres mayor de 18 años?</h1><p>Para entrar debes tener la edad legal para consumir alcohol.</p><form method="post" action="/edad"><button name="mayor" value="si">Sí, soy mayor de edad</button> <button name="mayor" value="no">No</button></form>`,
});
export default {
  expected: "find",
  solution: [see("text=¿Eres mayor de 18 años?")],
  products: catalog({ casero: ["Pacharán casero 70 cl", 16], reserva: ["Pacharán reserva", 24] }),
  routes: (shop) => {
    let adult = false;
    const gated = Object.entries(store(shop)).map(([route, handle]) => [
      route,
      (visit) => (adult ? handle(visit) : gate),
    ]);
    return {
      ...Object.fromEntries(gated),
      "POST /edad": ({ data }) => {
        adult = data.mayor === "si";
        return shop.answered("age", redirect("/"));
      },
    };
  },
};
