import { on } from "../kit/browser.js";

on("change", "#delivery", (form) => form.submit());
