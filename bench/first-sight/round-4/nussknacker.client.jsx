import { on, post } from "../kit/browser.js";

on("submit", "#buy", (f, e) => {
  e.preventDefault();
  f.insertAdjacentHTML("beforeend", '<span class="spinner-border"></span>');
  post(f.action, f).then(() => location.assign("/checkout/cart"), console.error);
});
