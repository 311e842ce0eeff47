import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { createRoot } from "react-dom/client";
import { $, get, on, post } from "../kit/browser.js";

const root = createRoot($("#app"));
const show = (cart) =>
  root.render(
    <Dialog open onClose={() => root.render(null)} style={{ position: "fixed", inset: 0, background: "#0006" }}>
      <DialogPanel style={{ float: "right", height: "100%", width: 380, padding: 24, background: "#fff" }}>
        <DialogTitle>Your bag</DialogTitle>
        {cart.lines.map((l) => (
          <p key={l.id}>
            {l.name}, {l.variant} · Qty {l.quantity} · ${l.price}
          </p>
        ))}
        {cart.count ? <a href="/checkout">Check out</a> : <p>Nothing here yet.</p>}
      </DialogPanel>
    </Dialog>,
  );
if ($("#ages"))
  createRoot($("#ages")).render(
    <RadioGroup name="age" aria-label="Age">
      {["0–6 m", "6–18 m"].map((v) => (
        <Radio key={v} value={v}>
          {v}
        </Radio>
      ))}
    </RadioGroup>,
  );
on("click", "#bag", () => get("/cart.js").then(show));
on("submit", "#buy", (f, e) => {
  e.preventDefault();
  post(f.action, f).then(show, () => alert("Please choose an age."));
});
