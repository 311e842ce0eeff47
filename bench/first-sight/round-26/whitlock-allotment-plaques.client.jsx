import "swiper/css";
import Swiper from "swiper";
import { Autoplay } from "swiper/modules";
import { $ } from "../kit/browser.js";

if ($(".swiper")) new Swiper(".swiper", { modules: [Autoplay], autoplay: { delay: 3500 }, rewind: true });
