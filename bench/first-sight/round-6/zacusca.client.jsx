import { $, get, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const model = { open: window.ko.observable(false), cart: window.ko.observable({ count: 0, lines: [] }) };
const reload = () => get("/customer/section/load/?sections=cart").then(model.cart);
window.ko.applyBindings(model, $("#minicart"));
reload();
onAdd(reload);
