import { $ } from "../kit/browser.js";

if ($("#buy") && !sessionStorage.offer) {
  sessionStorage.offer = "seen";
  const modal = new tingle.modal({ closeLabel: "Close" });
  modal.setContent(
    `<h2>Take 10% off</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email"><button>Get my code</button></form>`,
  );
  modal.open();
}
