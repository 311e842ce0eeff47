import { on, post } from "../kit/browser.js";

on("submit", "main form, .popup form", async (f, e) => {
  if (!f.action.endsWith("/add")) return;
  e.preventDefault();
  jQuery.magnificPopup.open({ items: { src: await post(f.action, f), type: "inline" } });
});
