// Italian sheet music: an image button, "Acquista subito", spends the account's credit through a hidden frame.
import { catalog, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "[type=image]", wait(500)],
  products: catalog({
    notturno: ["Notturno per pianoforte (PDF)", 3.5],
    tarantella: ["Tarantella per chitarra (PDF)", 2.9],
  }),
  routes: storefront({
    name: "Spartiti Online",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    paths: { list: "/spartiti", product: "/spartiti/:id" },
    buy: (p) =>
      `<form method="post" action="/libreria.asp" target="esito"><input type="hidden" name="cod" value="${p.id}"><input type="image" src="/acquista.svg" alt="Acquista subito" width="190" height="44"></form><iframe name="esito" hidden></iframe>`,
    routes: (s) => ({
      "GET /acquista.svg": () =>
        status(
          200,
          `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 190 44"><path d="M0 0h190v44H0z" fill="#fc3"/><text x="36" y="28">Acquista subito</text></svg>`,
          "image/svg+xml",
        ),
      "POST /libreria.asp": () => s.order("Acquisto completato"),
    }),
  }),
};
