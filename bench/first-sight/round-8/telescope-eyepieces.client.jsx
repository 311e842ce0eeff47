import { $, get, post } from "../kit/browser.js";

const model = {
  cart: window.ko.observable(),
  start: () => post("/cart/startcheckout").then(({ redirect }) => location.assign(redirect)),
};
if ($("#ko")) {
  window.ko.applyBindings(model, $("#ko"));
  get("/cart.json").then(model.cart);
}
