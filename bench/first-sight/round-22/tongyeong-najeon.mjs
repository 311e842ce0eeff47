// A Cafe24-like mall: a chosen option becomes a row, links act as buttons, and guests order from the login page.
import { catalog, each, inputs, optionTags, page, pick, picture, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList a",
    pick("#product_option_id1", "흑칠"),
    "#actionCart",
    "#confirmLayer a",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 41: ["나전 명함함", 48000], 42: ["자개 손거울", 26000] },
    { options: { option1: ["흑칠", "주칠"] } },
  ),
  routes: (shop) => {
    const won = (n) => `${n.toLocaleString("ko")}원`;
    const skin = (title, contents) =>
      page({
        title,
        lang: "ko",
        css: ".btnSubmit,.btnNormal{display:inline-block;padding:12px 28px;border:1px solid #333;color:#333}#confirmLayer{position:fixed;top:30%;left:35%;padding:40px;background:#fff;border:1px solid}",
        body: `<header><a href="/">통영나전</a><a href="/member/login.html">로그인</a><a href="/order/basket.html">장바구니 (${shop.count})</a></header><main id="contents"><h2>${title}</h2>${contents}</main>`,
      });
    return {
      "GET /": () =>
        skin(
          "BEST ITEM",
          `<ul class="prdList grid">${each(shop.products, (p) => `<li id="anchorBoxId_${p.id}"><a href="/product/najeon/${p.id}/category/24/display/1/">${picture(p)}${p.name}</a><div>판매가 : ${won(p.price)}</div></li>`)}</ul>`,
        ),
      "GET /product/najeon/:id/category/24/display/1/": ({ product: p }) =>
        skin(
          p.name,
          `<div class="xans-product-detail grid">${picture(p, 380)}<div><table><tr><th>판매가</th><td>${won(p.price)}</td></tr><tr><th>색상</th><td><select id="product_option_id1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><p id="totalProducts"></p><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니 담기</a></div></div><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html" class="btnNormal">장바구니 이동</a> <button onclick="confirmLayer.hidden=true">쇼핑 계속하기</button></div><script>let chosen;product_option_id1.onchange=function(){if(this.value=="*")return;chosen=this.value;totalProducts.textContent="${p.name} - "+chosen+" (1개) ${won(p.price)}"};async function product_submit(type){if(!chosen)return alert("필수 옵션을 선택해주세요.");await fetch("/exec/front/order/basket/",{method:"POST",body:new URLSearchParams({product_no:"${p.id}",option1:chosen})});if(type==1)location="/member/login.html?noMember=1";else confirmLayer.hidden=false}</script>`,
        ),
      "POST /exec/front/order/basket/": ({ data }) => ({ result: shop.add(data.product_no, data) ? 0 : -1 }),
      "GET /order/basket.html": () =>
        skin(
          "장바구니",
          shop.count
            ? `<table>${each(shop.lines, (l) => `<tr><td>${l.name} [옵션: ${l.variant}]</td><td>${l.quantity}</td><td>${won(l.price)}</td></tr>`)}</table><a href="#none" class="btnSubmit" onclick="location='/member/login.html?noMember=1';return false">전체상품주문</a>`
            : "장바구니가 비어 있습니다.",
        ),
      "GET /member/login.html": ({ data }) =>
        skin(
          "로그인",
          `<form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form>${data.noMember ? `<p><a class="btnNormal" href="/order/orderform.html?basket_type=all_buy">비회원 구매</a></p>` : ""}`,
        ),
      "POST /member/login.html": () => shop.sent("sign-in", redirect("/member/login.html")),
      "GET /order/orderform.html": () =>
        shop.count
          ? shop.checkout(
              skin(
                "주문/결제",
                `<form method="post"><table>${inputs("table", { rname: "받는사람", rzipcode1: "우편번호", raddr1: "주소", rphone2: "휴대전화" })}</table><button>${won(shop.total)} 결제하기</button></form>`,
              ),
            )
          : redirect("/"),
      "POST /order/orderform.html": () => shop.order(skin("주문완료", "")),
    };
  },
};
