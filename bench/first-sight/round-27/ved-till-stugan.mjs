import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ bjork: ["Björkved 40 l", 89], tand: ["Tändved", 49], briketter: ["Briketter 10 kg", 69] }),
  solution: ["article a", "#buy button", "main a.button", "input[value=fredag]", see("text=#1001")],
  routes: storefront({
    name: "Ved till stugan",
    locale: "sv-SE",
    currency: "SEK",
    routes: (site) => ({
      "GET /checkout": () =>
        site.view(
          "Leverans",
          `<h1>Välj leveransdag</h1><p>Stuga 14</p><form method="post" action="/leverans" onchange="this.submit()">${each(["fredag", "lördag"], (day) => `<p><label><input type="radio" name="dag" value="${day}"> På ${day}</label></p>`)}</form>${site.lines()}`,
        ),
      "POST /leverans": () => site.order("Tack för din beställning"),
    }),
  }),
};
