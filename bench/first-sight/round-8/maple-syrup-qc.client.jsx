import { answered, on } from "../kit/browser.js";

on("click", "#tarteaucitronAllDenied2, #tarteaucitronPersonalize2", () => answered("cookies"));
