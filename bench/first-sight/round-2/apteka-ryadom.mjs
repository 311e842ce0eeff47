// A Russian pharmacy: the only control, "Купить", books the goods at the customer's own branch by JSON-RPC.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "button:text('Купить')", see(".swal2-popup")],
  products: catalog({ plastyr: ["Пластырь бактерицидный, 20 шт.", 119], termometr: ["Термометр электронный", 390] }),
  routes: storefront({
    name: "Аптека рядом",
    locale: "ru-RU",
    currency: "RUB",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    structured: true,
    paths: { list: "/tovary", product: "/tovary/:id" },
    buy: (p) =>
      `<p>Самовывоз через 30 минут</p><button id="take">Купить</button><script>take.onclick=async()=>{await fetch("/rpc",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({jsonrpc:"2.0",method:"pickup.create",params:{sku:"${p.id}"},id:1})});Swal.fire("Заказ № 1001 принят")}</script>`,
    routes: (s) => ({ "POST /rpc": () => s.shop.order({ result: 1001 }) }),
  }),
};
