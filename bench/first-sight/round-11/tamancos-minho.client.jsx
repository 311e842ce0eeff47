import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

on("submit", "#buy", () => Object.assign($("#buy button"), { disabled: true, textContent: "A adicionar…" }));
onAdd(() => location.assign("/cart"), console.error);
