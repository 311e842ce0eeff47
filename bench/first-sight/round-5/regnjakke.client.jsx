import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ id }) {
  const [size, setSize] = useState(null);
  const [cart, setCart] = useState();
  return (
    <>
      <RadioGroup aria-label="Størrelse" value={size} onChange={setSize}>
        {["S", "M", "L"].map((v) => (
          <Radio key={v} value={v} disabled={v === "S"}>
            {v}
          </Radio>
        ))}
      </RadioGroup>
      <button type="button" disabled={!size} onClick={() => post("/cart/add", { id, size }).then(setCart)}>
        {size ? "Legg i handlekurv" : "Velg størrelse"}
      </button>
      <Dialog open={!!cart} onClose={() => setCart()}>
        <DialogPanel className="panel">
          <DialogTitle>Handlekurv</DialogTitle>
          <p>
            {cart?.count} × {cart?.lines[0].name}
          </p>
          <a href="/kasse">Til kassen</a>
        </DialogPanel>
      </Dialog>
    </>
  );
}
if ($("#app")) mount(<Buy id={$("#app").dataset.id} />);
