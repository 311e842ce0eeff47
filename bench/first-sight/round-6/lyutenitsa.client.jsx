import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(() =>
  $("main").insertAdjacentHTML(
    "afterbegin",
    `<div class="alert alert-success">Успешно добавихте продукта във вашата <a href="/index.php?route=checkout/cart">количка</a>!</div>`,
  ),
);
