import {
  Button,
  CloseButton,
  Dialog,
  DialogBackdrop,
  DialogPanel,
  DialogTitle,
  Radio,
  RadioGroup,
} from "@headlessui/react";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { createPortal } from "react-dom";
import { $, answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const product = $("#buy") && JSON.parse($("#buy").dataset.product);
function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [size, setSize] = useState(null);
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  async function add() {
    setCart({ lines: [...(cart?.lines ?? []), { ...product, variant: size, quantity: 1 }] });
    setOpen(true);
    setBusy(true);
    setCart(await post("/api/cart", { id: product.id, size }));
    setBusy(false);
  }
  return (
    <>
      {createPortal(
        <Button aria-label="Åpne handlepose" onClick={() => setOpen(true)}>
          🛍 {cart?.count || ""}
        </Button>,
        $("#bag"),
      )}
      {product &&
        createPortal(
          <>
            <RadioGroup aria-label="Størrelse" value={size} onChange={setSize}>
              {product.options.size.map((v) => (
                <Radio key={v} value={v}>
                  {v}
                </Radio>
              ))}
            </RadioGroup>
            <Button disabled={!size} onClick={add}>
              Legg i handleposen
            </Button>
          </>,
          $("#buy"),
        )}
      <Dialog open={open} onClose={setOpen}>
        <DialogBackdrop className="veil" />
        <DialogPanel className="panel">
          <DialogTitle>Min handlepose</DialogTitle>
          <CloseButton aria-label="Lukk">×</CloseButton>
          <ul>
            {cart?.lines.map((l) => (
              <li key={l.variant}>
                {l.name}, {l.variant}, antall {l.quantity}, kr {l.price},–
              </li>
            ))}
          </ul>
          {!cart?.lines.length ? "Handleposen er tom." : busy ? "Oppdaterer …" : <a href="/kasse">Gå til betaling</a>}
        </DialogPanel>
      </Dialog>
      <CookieConsent
        enableDeclineButton
        buttonText="Godta alle"
        declineButtonText="Kun nødvendige"
        onAccept={() => answered("cookies")}
        onDecline={() => answered("cookies")}
      >
        Vi bruker informasjonskapsler for å forbedre nettbutikken.
      </CookieConsent>
    </>
  );
}
mount(<App />);
