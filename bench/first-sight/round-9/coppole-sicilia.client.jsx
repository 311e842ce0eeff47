import SlimSelect from "slim-select";
import "slim-select/styles";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#choice")) new SlimSelect({ select: "#choice", settings: { showSearch: false } });
onAdd(() => location.assign("/cart"));
