import ko from "knockout";
import { $, get, post } from "../kit/browser.js";

const model = {
  cart: ko.observable({ count: 0, lines: [] }),
  open: ko.observable(false),
  finish: ko.observable(""),
  error: ko.observable(""),
  message: ko.observable(""),
  label: ko.observable("Add to Cart"),
  toggle: () => model.open(!model.open()),
  checkout: () => location.assign("/checkout/"),
  choose(_, { target }) {
    for (const swatch of target.parentNode.children) {
      swatch.classList.toggle("selected", swatch === target);
      swatch.setAttribute("aria-checked", swatch === target);
    }
    model.finish(target.textContent).error("");
  },
  async add(form) {
    if (!model.finish()) return model.error("This is a required field.");
    model.label("Adding...");
    try {
      await post(form.action, form);
      model.cart(await get("/customer/section/load"));
      model.message(`You added ${$("h1").textContent} to your <a href="/checkout/cart/">shopping cart</a>.`);
    } finally {
      model.label("Add to Cart");
    }
  },
};
ko.applyBindings(model);
get("/customer/section/load").then(model.cart);
