import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { vidde: ["Vidde truge", 1890], skog: ["Skog truge", 1490] },
    { options: { vekt: ["Inntil 70 kg", "Inntil 100 kg"] } },
  ),
  solution: [
    "main a",
    "text=Inntil 100 kg",
    "text=Legg i handlekurv",
    "text=Gå til kassen",
    "text=Fortsett som gjest",
    see("[name=Adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/varer",
      cart: "/api/kurv",
      add: "/api/kurv/ny",
      checkout: "/api/kasse",
      order: "/api/ordre",
    }),

    "GET /*": () =>
      page({
        title: "Trysil Truger",
        lang: "nb",
        head: APP,
        css: ".react-aria-Radio{display:inline-block;border:1px solid;padding:10px;margin:8px}[data-selected]{background:#bdf}.react-aria-ModalOverlay{position:fixed;inset:0;background:#0006;display:grid;place-items:center}.react-aria-Modal{background:#fff;padding:32px}",
      }),
  }),
};
