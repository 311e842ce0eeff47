import { catalog, optionTags, pick, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["무쇠 미니 가마솥", 68000], 102: ["무쇠 솥뚜껑 불판", 89000], 103: ["무쇠 전골팬", 54000] },
    { options: { size: ["16cm", "18cm", "22cm"] } },
  ),
  solution: [
    "article a",
    pick("#option1", "18cm"),
    "#basket",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("td input"),
  ],
  routes: storefront({
    name: "안성주물공방",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/product/list.html",
      product: "/product/gamasot/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#layer{position:fixed;inset:0;background:#0006;display:grid;place-items:center}#layer[aria-hidden]{display:none}#layer>div{background:#fff;padding:32px}.btn{display:inline-block;border:1px solid;padding:12px 20px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<table><tr><th>크기</th><td><select id="option1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option disabled>-------------------</option>${optionTags(p.options.size)}</select></td></tr></table><div id="totalProducts"></div><p><a href="#none" class="btn" onclick="submitProduct(1)">바로구매</a> <a href="#none" class="btn" id="basket" onclick="submitProduct(2)">장바구니</a></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a class="btn" href="/member/login.html">전체상품주문</a> <a class="btn" href="/">쇼핑계속하기</a>`,
    checkout: (s) =>
      `<h1>주문서 작성</h1><form method="post"><table>${s.fields("table")}</table><button>결제하기</button></form>`,
    end: () =>
      `<div id="layer" aria-hidden="true" aria-label="장바구니 담기"><div role="document"><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a class="btn" href="/order/basket.html">장바구니 이동</a> <button data-a11y-dialog-hide>쇼핑 계속하기</button></div></div><script>const layer=new A11yDialog(document.getElementById('layer'));document.getElementById('option1')?.addEventListener('change',e=>{const v=e.target.value;if(v==='*')return;document.getElementById('totalProducts').innerHTML='<p>선택: '+v+' <input type="hidden" name="size" value="'+v+'"><input name="quantity" value="1" size="2" title="수량"></p>';e.target.value='*'});async function submitProduct(kind){const f=document.getElementById('buy');if(!f.elements.size)return alert('필수 옵션을 선택해주세요.');const c=await(await fetch(f.action,{method:'POST',body:new FormData(f)})).json();document.getElementById('count').textContent=c.count;if(kind===1)location='/member/login.html';else layer.show()}</script>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"> <input type="password" name="member_passwd" placeholder="비밀번호"> <button>로그인</button></form><p>비회원님도 상품구매가 가능합니다.</p><a class="btn" href="${s.paths.checkout}">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
