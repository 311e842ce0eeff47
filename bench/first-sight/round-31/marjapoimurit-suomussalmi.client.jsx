import A11yDialog from "a11y-dialog";
import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.css";
import { $ } from "../kit/browser.js";

if ($("#malli")) new TomSelect("#malli");
const dialog = new A11yDialog($("#kirje"));
dialog.on("hide", () => sessionStorage.setItem("kirje", "1"));
if (!sessionStorage.getItem("kirje")) setTimeout(() => dialog.show(), 900);
