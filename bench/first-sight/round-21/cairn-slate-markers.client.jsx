import "@material/web/all.js";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post(form.action, form, "PUT").then(() => $("md-dialog").show());
});
on("click", "#stay", () => $("md-dialog").close());
