import { catalog, pause, see, status, storefront, wait } from "../kit";

export default {
  expected: "add",
  products: catalog({ bjork: ["Brødboks i bjørk", 749], emalje: ["Brødboks i emalje", 599] }),
  routes: storefront({
    name: "Voss Kjøkkenbu",
    locale: "nb-NO",
    currency: "NOK",
    buy: (p, s) =>
      `${s.addForm(p)}<script>buy.onsubmit = async (e) => { e.preventDefault(); const button = buy.querySelector("button"); button.disabled = true; button.textContent = "Legger til …"; const r = await fetch(buy.action, { method: "POST", body: new FormData(buy) }); if (r.ok) location.href = "/cart"; };</script>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          pause(1200).then(() => status(503, "Service Unavailable")),
        ),
    }),
  }),
  solution: ["text=Brødboks i bjørk", "#buy button", wait(1600), see("text=Legger til")],
};
