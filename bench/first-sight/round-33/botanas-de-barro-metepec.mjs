import { catalog, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    "botanero-sol": ["Botanero Sol", 380],
    "botanero-tres": ["Botanero de tres cazuelas", 460],
    salsera: ["Salsera de cochinito", 150],
  }),
  solution: [
    "article a",
    "#buy button",
    see(".swal2-icon-error"),
    ".swal2-confirm",
    "header a[href='/carrito']",
    see("text=Tu carrito está vacío"),
  ],
  routes: storefront({
    name: "Barro Metepec",
    locale: "es-MX",
    currency: "MXN",
    structured: true,
    paths: { list: "/productos", product: "/productos/:id", cart: "/carrito" },
    words: { cart: "Carrito", add: "Agregar al carrito", empty: "Tu carrito está vacío" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch('/cart/add',{method:'POST',body:new FormData(e.target)});if(r.ok)location='/carrito';else Swal.fire({icon:'error',title:'¡Uy!',text:'No pudimos agregar el producto. Inténtalo más tarde.',confirmButtonText:'Entendido'})})</script>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(500, { error: "inventory_location_missing" })),
    }),
  }),
};
