import ko from "knockout";
import { $, get, post } from "../kit/browser.js";

const model = {
  cart: ko.observable({ count: 0, lines: [] }),
  open: ko.observable(false),
  busy: ko.observable(false),
  message: ko.observable(""),
  toggle: () => model.open(!model.open()),
  checkout: () => location.assign("/checkout/#shipping"),
  choose(_, { target }) {
    for (const swatch of target.parentNode.querySelectorAll(".swatch")) swatch.ariaChecked = String(swatch === target);
    target.parentNode.querySelector("input").value = target.ariaLabel;
  },
  async add(form) {
    if (!form.weight.value || !form.color.value) return model.message("This is a required field.");
    model.busy(true);
    await post(form.action, form);
    model.cart(await get("/customer/section/load"));
    model.busy(false);
    model.message(`You added ${$("h1").textContent} to your shopping cart.`);
  },
};
ko.applyBindings(model);
get("/customer/section/load").then(model.cart);
