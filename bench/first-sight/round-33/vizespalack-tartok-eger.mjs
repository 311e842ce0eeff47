import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    bor: ["Bőr kulacstartó", 6900],
    nemez: ["Nemez palacktartó", 4500],
    vaszon: ["Vászon palacktartó", 3200],
  }),
  solution: ["article a", "#buy button", see(".notyf__toast"), "header a[href='/kosar']", see("text=A kosár üres")],
  routes: storefront({
    name: "Egri Szíjgyártó",
    locale: "hu-HU",
    currency: "HUF",
    paths: { list: "/termekek", product: "/termek/:id", cart: "/kosar" },
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();await fetch('/cart/add',{method:'POST',body:new FormData(e.target)});document.getElementById('count').textContent++;new Notyf().success('A termék a kosárba került')})</script>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, { success: false, error: "session_write_failed" }),
    }),
  }),
};
