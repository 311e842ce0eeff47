// Bulgarian: the cart's "Продължи" is a link whose script sends a form that it builds.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "a:text-is('Продължи')", see("text=Приета")],
  products: catalog({ galon: ["Изворна вода 19 л", 9.5], pompa: ["Ръчна помпа", 14] }),
  routes: storefront({
    name: "Извор до дома",
    locale: "bg-BG",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<a href="/checkout" id="next">Продължи</a><script>next.onclick=e=>{e.preventDefault();const f=document.createElement("form");f.method="post";f.action="/index.php?route=checkout/confirm";document.body.append(f);f.submit()}</script>`,
    routes: (s) => ({ "POST /index.php": () => s.order("Приета поръчка") }),
  }),
};
