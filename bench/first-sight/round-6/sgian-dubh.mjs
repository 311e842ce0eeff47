// An ASP.NET Web Forms shop: one form around each page, and links that post back.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

const form = (inner) =>
  `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUK"><input type="hidden" name="__EVENTTARGET">${inner}</form>`;
const link = (id, text) => `<a id="ctl00_Main_${id}" href="javascript:__doPostBack('ctl00$Main$${id}','')">${text}</a>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#ctl00_Main_lnkAdd",
    (page) => page.waitForLoadState(),
    "#ctl00_Main_lnkCheckout",
    see("#f-street"),
  ],
  products: catalog({ sporran: ["Day Sporran", 75], pin: ["Kilt Pin", 18] }),
  routes: storefront({
    name: "Highland Outfitters",
    locale: "en-GB",
    currency: "GBP",
    head: `<script>function __doPostBack(t){const f=document.forms.aspnetForm;f.__EVENTTARGET.value=t;f.submit()}</script>`,
    paths: { product: "/Item/:id.aspx", cart: "/Basket.aspx", checkout: "/Delivery.aspx" },
    buy: () => form(link("lnkAdd", "Add to Basket")),
    cart: (s) => form(`${s.lines()}${link("lnkUpdate", "Recalculate")} | ${link("lnkCheckout", "Go to Checkout »")}`),
    routes: (s) => ({
      "POST /Item/:id.aspx": (visit) => s.add(visit),
      "POST /Basket.aspx": ({ data }) =>
        redirect(data.__EVENTTARGET?.endsWith("lnkCheckout") ? "/Delivery.aspx" : "/Basket.aspx"),
    }),
  }),
};
