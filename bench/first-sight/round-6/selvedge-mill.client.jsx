import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd((html) => {
  $("#cart-notification div").innerHTML = html;
  $("#cart-notification").hidden = false;
});
on(
  "click",
  ".shopify-payment-button__button",
  ({ form }) => form.reportValidity() && post(form.action, form).then(() => location.assign("/checkouts/cn/Z2NwLWV1")),
);
