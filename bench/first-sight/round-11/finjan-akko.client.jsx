import "slim-select/styles";
import SlimSelect from "slim-select";
import { $ } from "../kit/browser.js";

if ($("#buy select"))
  new SlimSelect({ select: "#buy select", settings: { showSearch: false, placeholderText: "בחרו גודל" } });
