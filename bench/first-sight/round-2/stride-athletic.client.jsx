import { get, post } from "../kit/browser.js";

const { observable, applyBindings } = window.ko;
const load = () => get("/customer/section/load/?sections=cart").then(model.cart);
const model = {
  cart: observable({}),
  open: observable(false),
  ready: observable(false),
  tried: observable(false),
  added: observable(false),
  size: observable(),
  color: observable(),
  toggle: () => model.open(!model.open()),
  add(form) {
    model.tried(true);
    if (model.size() && model.color())
      post(form.action, form)
        .then(load)
        .then(() => model.added(true));
  },
};
applyBindings(model);
load().then(() => setTimeout(() => model.ready(true), 700));
