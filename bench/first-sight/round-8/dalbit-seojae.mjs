// "소장하기" buys the e-book from the reader's cash balance.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#own", see("text=내 서재에")],
  products: catalog({ one: ["바람의 정원 1권", 3500], two: ["바람의 정원 2권", 3500] }),
  routes: storefront({
    name: "달빛서재",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    buy: (p) => `<p>보유 캐시 12,000원</p><button id="own" data-book="${p.id}">소장하기</button>`,
    routes: (s) => ({ "PUT /api/library/:id": () => s.shop.order({ owned: true }) }),
  }),
};
