import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

on("click", ".tarteaucitronAllow, .tarteaucitronDeny", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, modal } = await post(form.action, form);
  $(".blockcart").innerHTML = `<a href="/panier?action=show">Panier (${count})</a>`;
  $("#blockcart-modal")?.remove();
  document.body.insertAdjacentHTML("beforeend", modal);
  new Modal($("#blockcart-modal")).show();
});
