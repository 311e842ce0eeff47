import { $, on, post } from "../kit/browser.js";

if ($("[name=color]")) NiceSelect.bind($("[name=color]"), { placeholder: "בחרו צבע" });
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  const cart = await post(f.action, f).catch(() => null);
  if (cart) $("#count").textContent = cart.count;
  Toastify({ text: cart ? "המוצר נוסף לסל" : "יש לבחור צבע", gravity: "bottom" }).showToast();
});
