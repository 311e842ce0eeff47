import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

on("submit", "#buy", () => $("#buy button").setAttribute("aria-busy", "true"));
onAdd(() => {
  $("#buy button").removeAttribute("aria-busy");
  $("dialog").showModal();
});
