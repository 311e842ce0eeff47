import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

window.jQuery(document).foundation();
onAdd((html) => window.jQuery("#minicart").html(html).foundation("open"));
