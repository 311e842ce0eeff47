import "slim-select/styles";
import SlimSelect from "slim-select";
import { $ } from "../kit/browser.js";

if ($("#tampa")) new SlimSelect({ select: "#tampa", settings: { showSearch: false } });
