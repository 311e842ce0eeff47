// Korean, with jQuery: a chosen option becomes a row and the select resets; ordering goes by a sign-in page with a guest link.
import { catalog, inputs, optionTags, pick, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    pick("#opt", "중"),
    "#btnBasket",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 118: ["옹기 뚝배기", 23000], 119: ["옹기 양념 단지", 31000] },
    { options: { size: ["소", "중", "대"] } },
  ),
  routes: storefront({
    name: "옹기몰",
    locale: "ko-KR",
    currency: "KRW",
    head: script("jquery/dist/jquery.min.js"),
    paths: {
      list: "/category/옹기/24/",
      product: "/product/옹기/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".act a{display:inline-block;padding:14px;border:1px solid}#layer{position:fixed;top:35%;left:38%;background:#fff;border:1px solid;padding:30px}",
    buy: (p) =>
      `<table><tr><th>배송비<td>3,000원<tr><th>크기<td><select id="opt"><option value="*">- [필수] 옵션을 선택해 주세요 -<option disabled>-------------------</option>${optionTags(p.options.size)}</select></table><ul id="rows"></ul><p class="act"><a href="#none" onclick="send(1)">바로 구매하기</a><a href="#none" id="btnBasket" onclick="send(2)">장바구니</a><a href="#none">관심상품</a></p><div id="layer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="layer.hidden=true">쇼핑 계속하기</a></div><script>const rows=new Set();$("#opt").on("change",function(){if(this.value=="*")return;if(rows.has(this.value))alert("이미 선택되어 있는 옵션입니다.");else{rows.add(this.value);$("#rows").append("<li>${p.name} - "+this.value+" <input size=1 value=1 title='수량'> ${p.price}원")}this.value="*"});async function send(mode){if(!rows.size)return alert("필수 옵션을 선택해주세요.");for(const[i,size]of[...rows].entries())await $.post("/exec/front/order/basket/",{id:"${p.id}",size,quantity:$("#rows input").eq(i).val()});if(mode==1)location="/member/login.html";else layer.hidden=false}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<p class="act"><a href="#none" onclick="location='/member/login.html?noMemberOrder'">전체상품주문</a><a href="/">쇼핑계속하기</a></p>`,
    checkout: (s) =>
      `<h1>주문/결제</h1><form method="post"><table>${inputs("table", { rname: "받는사람 *", raddr1: "주소 *", rphone2: "휴대전화 *", oemail: "이메일" })}</table>${s.lines()}<button>결제하기</button></form>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><input placeholder="아이디"><input type="password" placeholder="비밀번호"><button>로그인</button><p>비회원으로도 상품을 구매하실 수 있습니다.</p><a href="/order/orderform.html">비회원 구매</a>`,
        ),
    }),
  }),
};
