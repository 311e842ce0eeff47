import { createApp, reactive } from "vue";
import { $, get, on, post } from "../kit/browser.js";

const state = reactive({ route: "", cart: null });
async function draw() {
  const route = location.hash;
  const cart = await get(route === "#/checkout" ? "/dropcart/api/session" : "/dropcart/api/cart");
  Object.assign(state, { route, cart });
  $("#count").textContent = cart.count;
}
addEventListener("hashchange", draw);
draw();
on("click", ".dropcart-checkout", () => location.assign("#/cart"));
on("click", ".dropcart-add-item", (button) =>
  post("/dropcart/api/cart/items", { id: button.dataset.itemId }).then(() => location.assign("#/cart")),
);
createApp({
  data: () => state,
  methods: { go: (hash) => location.assign(hash) },
  template: `<div class="dropcart-modal" v-if="route.length>2"><button @click="go('#/')">← Continue shopping</button><h2>Cart summary</h2><p v-if="!cart.count">Your cart is empty.</p><ul><li v-for="l in cart.lines"><h3>{{l.name}}</h3>Quantity {{l.quantity}} <b>NZ$ {{l.price.toFixed(2)}}</b></li></ul><form v-if="route=='#/checkout'" @submit.prevent><h2>Billing</h2><p v-for="(label,name) in {name:'Full name',email:'Email',address1:'Street address',city:'City'}"><label>{{label}} <input :name="name"></label></p><button>Continue to shipping</button></form><button v-else-if="cart.count" @click="go('#/checkout')">Checkout</button></div>`,
}).mount("#dropcart");
