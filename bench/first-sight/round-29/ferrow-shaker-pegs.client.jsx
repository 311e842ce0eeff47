import { $ } from "../kit/browser.js";
import "@hotwired/turbo";
import SlimSelect from "slim-select";
import "slim-select/styles";

function enhance() {
  if ($("#wood") && !$(".ss-main")) new SlimSelect({ select: "#wood", settings: { showSearch: false } });
}
document.addEventListener("turbo:load", enhance);
document.addEventListener("turbo:render", enhance);
