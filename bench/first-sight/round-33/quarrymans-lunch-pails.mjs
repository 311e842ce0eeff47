import { catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  products: catalog({
    dome: ["Dome-top Lunch Pail", 46],
    round: ["Round Miner’s Pail", 58],
    flask: ["Steel Flask", 27],
  }),
  solution: ["article a", "#add", wait(400), "header a[href='/cart']", see("text=Your cart is empty")],
  routes: storefront({
    name: "Quarryman Goods",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p, s) =>
      `${s.addForm(p, `<p>In stock, ships tomorrow</p><button type="button" id="add">Add to cart</button>`)}<script>document.getElementById('add').onclick=e=>{fbq('track','AddToCart',{value:${p.price},currency:'USD'});e.target.form.submit()}</script>`,
  }),
};
