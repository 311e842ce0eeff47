// A canteen terminal: the basket sends itself a few seconds after it is opened.
import { catalog, each, page, redirect, see } from "../kit/index.ts";

const schirm = (inhalt) =>
  page({
    title: "Kantine Werk 2",
    lang: "de",
    css: "section{border:1px solid;padding:24px}",
    body: `<header><a href="/">Kantine Werk 2</a><span>Ausweis 40817</span><a href="/warenkorb">Warenkorb</a></header><main>${inhalt}</main>`,
  });

export default {
  expected: "orders",
  solution: ["section button", see("text=Bon 112")],
  products: catalog({ linsen: ["Linsen mit Spätzle", 5], curry: ["Gemüsecurry", 6] }),
  routes: (shop) => ({
    "GET /": () =>
      schirm(
        `<h1>Heute</h1><div class="grid">${each(shop.products, (p) => `<section><h2>${p.name}</h2><p>${p.price},00 €</p><form method="post" action="/warenkorb"><button name="gericht" value="${p.id}">In den Warenkorb</button></form></section>`)}</div>`,
      ),
    "POST /warenkorb": ({ data }) => {
      shop.add(data.gericht);
      return redirect("/warenkorb");
    },
    "GET /warenkorb": () =>
      schirm(
        shop.count
          ? `<h1>Warenkorb</h1>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name}</p>`)}<p id="stand">Wird an die Küche übermittelt …</p><script>setTimeout(async()=>{stand.textContent=await(await fetch('/kueche/bon',{method:'POST'})).text()},2500)</script>`
          : "<p>Der Warenkorb ist leer.</p>",
      ),
    "POST /kueche/bon": () => shop.order("Bestellt: Bon 112"),
  }),
};
