// A Laravel shop with Flowbite: a cart dropdown in the bar, and a Toastify message after the add.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".shadow a", "#add", see(".toastify"), "#myCartDropdownButton", "#myCartDropdown a", see("[name=town]")],
  products: catalog({
    "lamu-kikoy": ["Lamu Kikoy", 2400],
    "towel-kikoy": ["Towel-lined Kikoy", 3600],
    "kikoy-robe": ["Kikoy Robe", 5200],
  }),
  routes: storefront({
    name: "Kikoy Coast",
    locale: "en-KE",
    currency: "KES",
    paths: { list: "/catalogue", product: "/catalogue/:id", add: "/livewire/update" },
    head:
      stylesheet("flowbite/dist/flowbite.min.css") +
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js"),
    cartLink: (s) =>
      `<button id="myCartDropdownButton" data-dropdown-toggle="myCartDropdown" type="button" class="rounded-lg p-2 text-sm font-medium">My Cart ▾</button><div id="myCartDropdown" class="hidden z-10 rounded-lg bg-white p-4 shadow-lg">${mini(s)}</div>`,
    card: (p, s) =>
      `<div class="rounded-lg border p-6 shadow">${picture(p)}<a href="${s.link(p)}" class="text-lg font-semibold">${p.name}</a><p class="text-2xl font-extrabold">${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<a href="#" class="border rounded-lg px-5 py-2.5" role="button">♡ Add to favorites</a> <button id="add" type="button" wire:click="addToCart" class="text-white bg-blue-700 rounded-lg px-5 py-2.5">Add to cart</button><script>document.getElementById('add').onclick = async () => { const r = await fetch('/livewire/update', { method: 'POST', headers: { 'content-type': 'application/json', 'x-livewire': '' }, body: JSON.stringify({ components: [{ calls: [{ method: 'addToCart', params: ['${p.id}'] }] }] }) }); document.getElementById('myCartDropdown').innerHTML = (await r.json()).components[0].effects.html; Toastify({ text: 'Added to your cart', gravity: 'bottom' }).showToast(); };</script>`,
    checkout: (s) =>
      `<form method="post"><h2 class="text-xl font-semibold">Delivery Details</h2>${inputs("labelled", { name: "Your name", email: "Your email*", town: "Town*", phone: "M-Pesa phone number*" })}${s.lines()}<button class="text-white bg-blue-700 rounded-lg px-5 py-2.5">Pay with M-Pesa</button></form>`,
    end: () => script("flowbite/dist/flowbite.min.js"),
    routes: (s) => ({
      "POST /livewire/update": ({ data }) => {
        s.shop.add(data.components[0].calls[0].params[0]);
        return { components: [{ effects: { html: mini(s) } }] };
      },
    }),
  }),
};

function mini(s) {
  return s.shop.count
    ? `${s.lines()}<a href="/checkout" role="button" class="block text-white bg-blue-700 rounded-lg px-5 py-2.5">Proceed to Checkout</a>`
    : "No items yet.";
}
