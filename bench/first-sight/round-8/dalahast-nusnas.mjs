// The payment provider's frame, which holds the whole form, answers 401.
import { catalog, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    "#buy button",
    "main a.btn",
    (page) => page.frameLocator("iframe").locator("text=Unauthorized").waitFor(),
  ],
  products: catalog({ rod: ["Dalahäst röd", 420], bla: ["Dalahäst blå", 420] }),
  routes: storefront({
    name: "Hästtäljarna",
    locale: "sv-SE",
    currency: "SEK",
    paths: { checkout: "/kassa" },
    routes: (s) => ({
      "GET /kassa": () =>
        s.view(
          "Kassa",
          `<h1>Kassa</h1>${s.lines()}<iframe title="Checkout" src="/psp/checkout" width="600" height="400"></iframe>`,
        ),
      "GET /psp/checkout": () => status(401, "<h1>401 Unauthorized</h1>"),
    }),
  }),
};
