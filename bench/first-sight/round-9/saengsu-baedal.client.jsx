import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(async () => {
  const { isConfirmed } = await Swal.fire({
    title: "상품을 담았습니다",
    text: "기본 배송지로 받으시겠어요?",
    confirmButtonText: "확인",
    showCancelButton: true,
    cancelButtonText: "취소",
  });
  if (isConfirmed) Swal.fire(`주문 완료 #${(await post("/mypage/delivery/apply", { addrNo: 1 })).no}`);
});
