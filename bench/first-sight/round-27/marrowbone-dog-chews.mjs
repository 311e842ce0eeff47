import { catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  products: catalog({
    antler: ["Split Antler Chew", 16],
    yak: ["Yak Cheese Bar", 11],
    root: ["Coffee Wood Stick", 13],
  }),
  solution: ["article a", "#buy button", wait(500), "header a[href='/cart']", see("text=Your cart is empty")],
  routes: storefront({
    name: "Marrowbone",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (product) =>
      `<div id="buy"><button type="button" onclick="addToCart('${product.id}')">Add to cart</button></div>`,
    end: () =>
      `<script>function addToCart(id){fbq("track","AddToCart");fetch("/cart/add",{method:"POST",body:new URLSearchParams({id})}).then(()=>location.assign("/cart"))}</script>`,
  }),
};
