import "tom-select/dist/css/tom-select.css";
import TomSelect from "tom-select";
import { $ } from "../kit/browser.js";

if ($("#vzor")) new TomSelect("#vzor");
