// The whole shop is in maintenance mode.
import { catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("#layout-error")],
  products: catalog({ coussin: ["Coussin en velours de soie", 85] }),
  routes: () => ({
    "GET /*": () =>
      status(
        503,
        page({
          title: "Velours de Tours",
          lang: "fr",
          css: "#layout-error{max-width:560px;margin:140px auto}",
          body: `<div id="layout-error"><h1>Nous serons bientôt de retour.</h1><p>Notre boutique est en cours de maintenance. Merci de votre patience.</p></div>`,
        }),
      ),
  }),
};
