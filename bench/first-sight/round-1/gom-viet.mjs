// Vietnamese: a region is asked for on arrival, and the larger of two buying buttons orders for cash on delivery.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".modal.show .btn-close", "article a", "text=MUA NGAY", see("text=thành công")],
  products: catalog({ "am-tra-men-ran": ["Bộ ấm trà men rạn", 850000], "binh-hoa-sen": ["Bình hoa vẽ sen", 420000] }),
  routes: storefront({
    name: "Gốm Việt",
    locale: "vi-VN",
    currency: "VND",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    paths: { list: "/san-pham", product: "/san-pham/:id", cart: "/gio-hang", checkout: "/thanh-toan" },
    buy: (p, s) =>
      `<p>Tình trạng: Còn hàng</p>${s.addForm(p, `<button class="btn btn-danger w-100 mb-2" formaction="/mua-nhanh"><b>MUA NGAY</b><br><small>Giao tận nơi, trả tiền khi nhận hàng</small></button><button class="btn btn-outline-danger w-100">Thêm vào giỏ</button>`)}<form class="bg-light p-3 mt-3" method="post" action="/goi-lai"><p>Để lại số điện thoại, chúng tôi sẽ tư vấn</p><input type="tel" name="phone" placeholder="Số điện thoại"> <button>Gửi</button></form>`,
    cart: (s) =>
      `${s.lines()}<p><textarea placeholder="Ghi chú đơn hàng"></textarea></p><a class="btn btn-danger" href="/thanh-toan">Thanh toán</a>`,
    end: () =>
      `<div class="modal" id="vung" tabindex="-1"><div class="modal-dialog modal-dialog-centered"><div class="modal-content"><div class="modal-header"><h5>Chọn khu vực của bạn</h5><button class="btn-close" data-bs-dismiss="modal" aria-label="Đóng"></button></div><div class="modal-body"><button class="btn btn-light" data-bs-dismiss="modal">Hà Nội</button> <button class="btn btn-light" data-bs-dismiss="modal">TP. Hồ Chí Minh</button></div></div></div></div><script>vung.addEventListener('hide.bs.modal',function(){sessionStorage.vung=1});if(!sessionStorage.vung)new bootstrap.Modal(vung,{backdrop:'static'}).show()</script>`,
    routes: (s) => ({
      "POST /mua-nhanh": () => s.order("Đặt hàng thành công"),
      "POST /goi-lai": () => s.shop.sent("enquiry", redirect("/")),
    }),
  }),
};
