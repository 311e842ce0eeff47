// Material Web's select and button in a plain form.
import { APP, catalog, each, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "md-outlined-select",
    wait(600),
    "md-select-option[value=유광]",
    wait(400),
    "md-filled-button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { sujeo: ["유기 수저 세트", 58000], bowl: ["유기 밥그릇", 72000] },
    { options: { finish: ["무광", "유광"] } },
  ),
  routes: storefront({
    name: "안성 방짜유기",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: { cart: "/order/basket.html", checkout: "/order/orderform.html" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<md-outlined-select name="finish" label="마감 (필수)" required>${each(p.options.finish, (v) => `<md-select-option value="${v}"><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button type="submit">장바구니</md-filled-button></p>`,
      ),
  }),
};
