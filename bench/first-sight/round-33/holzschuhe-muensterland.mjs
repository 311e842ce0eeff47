import { catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { natur: ["Holsken natur", 39], leder: ["Holsken mit Lederspann", 52], garten: ["Gartenholsken", 44] },
    { options: { groesse: ["40", "42", "44"] } },
  ),
  solution: [
    "article a",
    see("text=Größen konnten nicht geladen werden"),
    "#buy button",
    see("[role=alert]:has-text('Variante')"),
  ],
  routes: storefront({
    name: "Holskenmacher Tenbrink",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/holzschuhe", product: "/artikel/:id", cart: "/warenkorb" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="groesse">Größe</label><select class="form-select" id="groesse" name="groesse"><option value="">Bitte wählen</option></select><p id="hint" class="text-danger"></p><button class="btn btn-success">In den Warenkorb</button>`)}<script>fetch('/wawi/varianten/${p.id}').then(r=>r.json()).then(a=>a.forEach(v=>document.getElementById('groesse').add(new Option(v)))).catch(()=>{document.getElementById('hint').textContent='Größen konnten nicht geladen werden.'})</script>`,
    routes: () => ({ "GET /wawi/varianten/:id": () => status(500, "SQLSTATE[42S02]: Base table or view not found") }),
  }),
};
