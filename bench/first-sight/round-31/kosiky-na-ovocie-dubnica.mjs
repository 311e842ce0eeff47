import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ oberaci: ["Oberací kôš z prútia", 24], opalka: ["Opálka lubová", 19] }),
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=Váš košík je prázdny")],
  routes: storefront({
    name: "Košikárstvo Dubnica",
    locale: "sk-SK",
    currency: "EUR",
    paths: { list: "/ponuka", product: "/tovar/:id", cart: "/kosik" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    end: () =>
      `<script>document.querySelector("#buy")?.addEventListener("submit", async (event) => { event.preventDefault(); await fetch("/cart/add", { method: "POST", body: new FormData(event.target) }); const { isConfirmed } = await Swal.fire({ icon: "success", title: "Tovar bol pridaný do košíka", confirmButtonText: "Prejsť do košíka", cancelButtonText: "Späť do obchodu", showCancelButton: true }); if (isConfirmed) location.href = "/kosik"; });</script>`,
    routes: (site) => ({
      "POST /cart/add": ({ data }) =>
        site.shop.dropAdd(data.id, { success: false, error: "session_start(): No space left on device" }),
    }),
  }),
};
