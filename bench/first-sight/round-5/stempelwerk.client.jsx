import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("dialog").innerHTML = await post(f.action, f);
  $("dialog").showModal();
});
