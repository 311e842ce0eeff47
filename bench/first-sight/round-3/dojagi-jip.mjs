// Lost item: in Korean, a dialog confirms the add and the count rises in the browser alone.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", ".swal2-confirm", see("text=비어 있습니다")],
  products: catalog({ 101: ["백자 달항아리 소", 89000], 102: ["분청 찻잔 세트", 42000] }),
  routes: storefront({
    name: "도자기집",
    locale: "ko-KR",
    currency: "KRW",
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    paths: { product: "/goods/view/:id", cart: "/order/basket.html", add: "/exec/front/basket" },
    buy: (p, s) =>
      `${s.addForm(p)}<script>buy.onsubmit=async e=>{e.preventDefault();await fetch(buy.action,{method:"POST",body:new FormData(buy)});count.textContent++;if((await Swal.fire({text:"장바구니에 상품이 담겼습니다.",confirmButtonText:"장바구니 이동",cancelButtonText:"쇼핑 계속하기",showCancelButton:true})).isConfirmed)location="${s.paths.cart}"}</script>`,
    routes: (s) => ({ "POST /exec/front/basket": ({ data }) => s.shop.dropAdd(data.id, { result: 0 }) }),
  }),
};
