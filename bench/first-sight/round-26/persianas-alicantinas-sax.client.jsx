import { Modal } from "bootstrap";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { preview, modal } = await post(form.action, form);
  $("header").lastElementChild.outerHTML = preview;
  $(".modal")?.remove();
  document.body.insertAdjacentHTML("beforeend", modal);
  new Modal($(".modal")).show();
});
