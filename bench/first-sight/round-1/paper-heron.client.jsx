import Swal from "sweetalert2";
import { on } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const response = await fetch(form.action, { method: "POST", body: new FormData(form) });
  if (response.ok) location.href = "/cart";
  else Swal.fire({ icon: "error", title: "Sorry", text: (await response.json()).description });
});
