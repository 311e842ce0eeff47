import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

M.FormSelect.init(document.querySelectorAll("select"));
onAdd((cart) => {
  $("#count").textContent = cart.count;
  new M.Toast({ text: "Añadido a la cesta" });
});
