import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("dialog div").innerHTML = await post(form.action, form);
  $("dialog").showModal();
});
on("click", ".kassa", async () => {
  const { data } = await post("/graphql", { query: "mutation { cartComplete { number } }" });
  $("dialog").close();
  $("main").innerHTML = `<h1>Uttag registrerat, order ${data.cartComplete.number}</h1>`;
});
