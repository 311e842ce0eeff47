// A Micromodal newsletter offer on the first page, and a freight form beside the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".modal-close",
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ seis: ["Filtro de barro 6 L", 169], dez: ["Filtro de barro 10 L", 229] }),
  routes: storefront({
    name: "Filtros Jaboticabal",
    locale: "pt-BR",
    currency: "BRL",
    head: APP,
    css: ".modal{display:none}.modal.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}.modal>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      `${s.addForm(p, `<button>Comprar</button>`)}<form action="/info/delivery"><p>Calcule o frete</p><input name="cep" placeholder="00000-000" required><button>OK</button></form>`,
    end: () =>
      `<div id="cupom" class="modal" aria-hidden="true"><div role="dialog" aria-modal="true"><h2>Ganhe 10% na primeira compra</h2><form method="post" action="/newsletter"><input name="email" type="email" required><button>Quero meu cupom</button></form><button class="modal-close" data-micromodal-close>Agora não</button></div></div>`,
  }),
};
