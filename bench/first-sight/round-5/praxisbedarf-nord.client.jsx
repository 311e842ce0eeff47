import { $ } from "../kit/browser.js";

$("#express")?.submit();
