import SlimSelect from "slim-select";
import { $ } from "../kit/browser.js";

if ($("[name=pointure]")) new SlimSelect({ select: "[name=pointure]", settings: { showSearch: false } });
