// Cafe24-like: a Swiper banner, script links, and a confirm box after the add.
import {
  catalog,
  each,
  inputs,
  optionTags,
  page,
  pick,
  picture,
  redirect,
  script,
  see,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList a",
    pick("#product_option_id1", "낮은형"),
    (tab) => Promise.resolve(tab.on("dialog", (box) => box.accept())),
    "#actionCart",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 57: ["메밀 베개", 39000], 58: ["편백 큐브 베개", 52000] },
    { options: { option1: ["낮은형", "높은형"] } },
  ),
  routes: (shop) => {
    const won = (n) => `${n.toLocaleString("ko-KR")}원`;
    const layout = (contents) =>
      page({
        title: "단잠공방",
        lang: "ko",
        css: ".swiper-slide{background:#eee;padding:50px 0;text-align:center}.btnSubmit,.btnNormal{display:inline-block;border:1px solid;padding:12px 24px}",
        head: script("swiper/swiper-bundle.min.js") + stylesheet("swiper/swiper-bundle.min.css"),
        body: `<header id="header"><a href="/">단잠공방</a><a href="/order/basket.html">장바구니 <span class="count">${shop.count}</span></a></header><main id="contents">${contents}</main>`,
      });
    return {
      "GET /": () =>
        layout(
          `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">국산 메밀 100%</div><div class="swiper-slide">5만원 이상 무료배송</div></div></div><script>new Swiper('.swiper',{autoplay:true})</script><ul class="prdList grid">${each(shop.products, (p) => `<li class="xans-record-"><a href="/product/begae/${p.id}/category/24/display/1/">${picture(p)}${p.name}</a><p>판매가 : ${won(p.price)}</p></li>`)}</ul>`,
        ),
      "GET /product/begae/:id/category/24/display/1/": ({ product: p }) =>
        layout(
          `<div class="xans-product-detail">${picture(p, 300)}<h2>${p.name}</h2><table><tr><th>판매가</th><td>${won(p.price)}</td></tr><tr><th>높이</th><td><select id="product_option_id1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니 담기</a></div><script>async function product_submit(type){var o=product_option_id1.value;if(o=='*')return alert('필수 옵션을 선택해주세요.');await fetch('/exec/front/order/basket/',{method:'POST',body:new URLSearchParams({product_no:'${p.id}',option1:o})});if(type==1)location='/member/login.html';else if(confirm('장바구니에 담았습니다. 확인하시겠습니까?'))location='/order/basket.html'}</script>`,
        ),
      "POST /exec/front/order/basket/": ({ data }) => ({ result: shop.add(data.product_no, data) ? 0 : -1 }),
      "GET /order/basket.html": () =>
        layout(
          `<h2>장바구니</h2>${shop.count ? `<table>${each(shop.lines, (l) => `<tr><td>${l.name} [옵션: ${l.variant}]</td><td>${l.quantity}</td><td>${won(l.price)}</td></tr>`)}</table><a href="#none" class="btnSubmit" onclick="location='/member/login.html?noMember=1';return false">전체상품주문</a>` : "장바구니가 비어 있습니다."}`,
        ),
      "GET /member/login.html": () =>
        layout(
          `<h2>로그인</h2><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form><p><a class="btnNormal" href="/order/orderform.html?basket_type=all_buy">비회원 구매</a></p>`,
        ),
      "POST /member/login.html": () => shop.sent("sign-in", redirect("/member/login.html")),
      "GET /order/orderform.html": () =>
        shop.count
          ? shop.checkout(
              layout(
                `<h2>주문/결제</h2><form method="post"><table>${inputs("table", { rname: "받는사람", raddr1: "주소", rphone2: "휴대전화", oemail: "이메일" })}</table><button>${won(shop.total)} 결제하기</button></form>`,
              ),
            )
          : redirect("/order/basket.html"),
      "POST /order/orderform.html": () => shop.order(layout("주문이 완료되었습니다.")),
    };
  },
};
