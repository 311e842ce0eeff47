import { on, post } from "../kit/browser.js";

const { jQuery } = window;
jQuery(document).foundation();
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, html } = await post(form.action, form);
  jQuery("#count").text(count);
  jQuery("#preview-body").html(html);
  jQuery("#preview").foundation("open");
});
