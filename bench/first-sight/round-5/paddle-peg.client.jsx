import { on } from "../kit/browser.js";

on("submit", "#buy", (f, e) => {
  e.preventDefault();
  gtag("event", "add_to_cart");
  f.submit();
});
