import tingle from "tingle.js";
import "tingle.js/dist/tingle.min.css";

if (!sessionStorage.offer) {
  sessionStorage.offer = 1;
  const modal = new tingle.modal({ closeLabel: "إغلاق" });
  modal.setContent(
    `<h2>خصم ١٠٪ على أول طلب</h2><form method="post" action="/newsletter"><input type="email" name="email"><button>اشترك</button></form>`,
  );
  modal.open();
}
