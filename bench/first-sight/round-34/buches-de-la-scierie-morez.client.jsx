import { on } from "../kit/browser.js";

on("click", "a[data-method]", (link, event) => {
  event.preventDefault();
  const form = Object.assign(document.createElement("form"), { method: link.dataset.method, action: link.href });
  document.body.append(form);
  form.submit();
});
