import A11yDialog from "a11y-dialog";
import { $ } from "../kit/browser.js";

if ($("[name=beden]")) window.NiceSelect.bind($("[name=beden]"), { placeholder: "Seçiniz" });
if ($("#member")) new A11yDialog($("#member"));
