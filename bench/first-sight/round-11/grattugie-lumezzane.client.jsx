import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

jQuery("#buy select").select2();
onAdd(() => jQuery.magnificPopup.open({ items: { src: "#ok" } }));
