import { $, on, post } from "../kit/browser.js";

jQuery(document).foundation();
if ($(".swiper")) new Swiper(".swiper", { navigation: { nextEl: ".swiper-button-next" } });
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  jQuery(".reveal")
    .html(await post(f.action, f))
    .foundation("open");
});
