// Two groups of radios in a Flowbite modal, behind "Choose options".
import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

const radios = (name, legend, values) =>
  `<fieldset><legend>${legend}</legend>${each(values, (v) => `<label><input type="radio" name="${name}" value="${v}" required> ${v}</label> `)}</fieldset>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "[data-modal-toggle]",
    "[value='8x10']",
    "[value=Unframed]",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { loon: ["Loon at Dusk", 40], pines: ["Jack Pines", 40] },
    { options: { size: ["8x10", "12x16"], frame: ["Unframed", "Oak"] } },
  ),
  routes: storefront({
    name: "Northlight Prints",
    locale: "en-CA",
    currency: "CAD",
    head: [stylesheet("flowbite/dist/flowbite.min.css"), script("flowbite/dist/flowbite.min.js")].join(""),
    buy: (p, s) =>
      `<button data-modal-target="opts" data-modal-toggle="opts" class="bg-gray-800 text-white rounded-lg">Choose options</button><div id="opts" tabindex="-1" aria-hidden="true" class="hidden fixed top-0 right-0 left-0 z-50 justify-center items-center w-full h-full"><div class="bg-white p-8 rounded-lg"><h2>${p.name}</h2>${s.addForm(p, `${radios("size", "Size", p.options.size)}${radios("frame", "Frame", p.options.frame)}<button class="bg-blue-700 text-white rounded-lg">Add to cart</button>`)}</div></div>`,
  }),
};
