import { $, on, post } from "../kit/browser.js";

setTimeout(() => {
  for (const b of document.querySelectorAll("button")) b.disabled = false;
}, 1800);
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("#count").textContent = (await post(f.action, f)).count;
  new Notyf().success("Godt valg!");
});
