import "slim-select/styles";
import SlimSelect from "slim-select";
import { $ } from "../kit/browser.js";

if ($("#werk")) {
  $("#werk").value = new URLSearchParams(location.search).get("werk") ?? "";
  new SlimSelect({
    select: "#werk",
    settings: { showSearch: false },
    events: { afterChange: () => $("#variant").submit() },
  });
}
