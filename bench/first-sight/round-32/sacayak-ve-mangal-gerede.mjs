import { catalog, redirect, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ dovme: ["Dövme Sacayak", 450], katlanir: ["Katlanır Mangal", 1250], masa: ["Ocak Maşası", 190] }),
  solution: ["article a", "#buy button", "#ode", see(".swal2-icon-error")],
  routes: storefront({
    name: "Gerede Demirhanesi",
    locale: "tr-TR",
    currency: "TRY",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    cart: (s) =>
      `${s.lines()}<button id="ode" onclick="fetch('/checkout/session',{method:'POST'}).then(r=>r.json()).then(r=>r.url?location=r.url:Swal.fire({icon:'error',text:r.error,confirmButtonText:'Tamam'}))">Ödemeye geç</button>`,
    routes: () => ({
      "POST /checkout/session": () =>
        status(502, { error: "Ödeme sayfası başlatılamadı. Üye işyeri anahtarı geçersiz." }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
