// Korean: the cart's way on opens a page that submits its own hidden form, as a payment bridge does, for a stored card.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "text=구매하기", see("text=주문이 완료")],
  products: catalog({ water: ["생수 2L 12병", 9900], tissue: ["3겹 화장지 30롤", 18900] }),
  routes: storefront({
    name: "생활마트",
    locale: "ko-KR",
    currency: "KRW",
    structured: true,
    paths: { list: "/goods", product: "/goods/:id", checkout: "/checkout/bridge" },
    words: { checkout: "구매하기" },
    routes: (s) => ({
      "GET /checkout/bridge": () =>
        s.shop.count
          ? page({
              title: "처리 중",
              lang: "ko",
              body: `<p>잠시만 기다려 주세요.</p><form method="post" action="/pg/approve"><input type="hidden" name="billkey" value="b1"></form><script>setTimeout(()=>document.forms[0].submit(),800)</script>`,
            })
          : redirect("/cart"),
      "POST /pg/approve": () => s.order("주문이 완료되었습니다"),
    }),
  }),
};
