import { $, on, post } from "../kit/browser.js";

on("click", "#go", () =>
  post("/checkout/sessions", { note: $("#gift-note").value }).then(({ url }) => location.assign(url)),
);
