// nice-select2 for the size, and a chat bubble in the corner.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "div.nice-select",
    ".nice-select li[data-value=M]",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { tim: ["Áo dài tím Huế", 890000], trang: ["Áo dài trắng", 750000] },
    { options: { size: ["S", "M", "L"] } },
  ),
  routes: storefront({
    name: "Áo Dài Sông Hương",
    locale: "vi-VN",
    currency: "VND",
    head: [stylesheet("nice-select2/dist/css/nice-select2.css"), script("nice-select2/dist/js/nice-select2.js")].join(
      "",
    ),
    paths: { cart: "/gio-hang", checkout: "/thanh-toan" },
    buy: (p, s) =>
      s.addForm(p, `${dropdown("size", "Kích cỡ", p.options.size)}<p style="clear:both"><button>CHỌN MUA</button></p>`),
    end: () =>
      `<a href="/info/about" style="position:fixed;right:20px;bottom:20px;background:#06f;color:#fff;padding:18px;border-radius:40px">Chat Zalo</a><script>document.querySelectorAll("select").forEach((el)=>NiceSelect.bind(el))</script>`,
  }),
};
