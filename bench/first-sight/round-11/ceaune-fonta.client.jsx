import A11yDialog from "a11y-dialog";
import { $ } from "../kit/browser.js";

if ($("#oferta")) new A11yDialog($("#oferta"));
