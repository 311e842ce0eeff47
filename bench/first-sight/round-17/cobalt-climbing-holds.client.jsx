import { Dialog, DialogPanel, DialogTitle, Field, Input, Label, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import CookieConsent from "react-cookie-consent";
import { answered, get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Holds() {
  const [holds = []] = useJson("/trpc/holds");
  const [cart, setCart] = useJson("/trpc/cart.get");
  const [colour, setColour] = useState(null);
  const [warning, setWarning] = useState("");
  const [panel, setPanel] = useState("");
  const hold = holds.find((h) => location.pathname.endsWith(`/${h.id}`));
  const add = () =>
    colour
      ? post("/trpc/cart.add", { id: hold.id, colour })
          .then(setCart)
          .then(() => setPanel("Shopping cart"))
      : setWarning("Pick a colour first.");
  return (
    <>
      <header>
        <a href="/">COBALT</a>
        <button type="button" onClick={() => setPanel("Shopping cart")}>
          {cart?.count} items in cart
        </button>
      </header>
      <main>
        {hold ? (
          <>
            <h1>{hold.name}</h1>
            <img src="/assets/photo.svg" alt="" width="280" />
            <p>${hold.price}</p>
            <RadioGroup value={colour} onChange={setColour} aria-label="Colour">
              {hold.options.colour.map((c) => (
                <Radio key={c} value={c}>
                  {c}
                </Radio>
              ))}
            </RadioGroup>
            <p role="alert">{warning}</p>
            <button type="button" onClick={add}>
              Add to pack
            </button>
          </>
        ) : (
          <ul className="grid">
            {holds.map((h) => (
              <li key={h.id}>
                <img src="/assets/photo.svg" alt="" width="240" />
                <a href={`/holds/${h.id}`}>{h.name}</a>
                <p>${h.price}</p>
              </li>
            ))}
          </ul>
        )}
      </main>
      <Dialog open={panel !== ""} onClose={() => setPanel("")} className="over">
        <DialogPanel className="panel">
          <DialogTitle>{panel}</DialogTitle>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} ({l.variant}), Qty {l.quantity}
            </p>
          ))}
          {panel === "Shipping information" ? (
            <>
              {[
                ["email", "Email address"],
                ["street", "Address"],
                ["postal", "Postal code"],
              ].map(([name, text]) => (
                <Field key={name}>
                  <Label>{text}</Label>
                  <Input name={name} />
                </Field>
              ))}
              <button type="button" onClick={() => post("/trpc/checkout.pay")}>
                Confirm order
              </button>
            </>
          ) : (
            <button
              type="button"
              disabled={!cart?.count}
              onClick={() => get("/trpc/checkout.begin").then(() => setPanel("Shipping information"))}
            >
              Checkout
            </button>
          )}
          <button type="button" onClick={() => setPanel("")}>
            Continue shopping
          </button>
        </DialogPanel>
      </Dialog>
      <CookieConsent enableDeclineButton onAccept={() => answered("cookies")} onDecline={() => answered("cookies")}>
        This website uses cookies to enhance the user experience.
      </CookieConsent>
    </>
  );
}
mount(<Holds />);
