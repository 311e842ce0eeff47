import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const SHADES = { Charcoal: "#333", Tan: "tan", Silver: "silver" };

function Checkout() {
  const [bag] = useJson("/api/checkout-session");
  if (!bag?.count) return null;
  return (
    <form method="post" action="/api/confirm">
      <h2>Contact and shipping information</h2>
      {Object.entries({
        "email-address": "Email address",
        "last-name": "Last name",
        address: "Address",
        "postal-code": "Postcode",
      }).map(([id, label]) => (
        <p key={id}>
          <label htmlFor={id}>{label}</label> <input id={id} name={id} />
        </p>
      ))}
      <p>Total £{bag.total}</p>
      <button type="submit">Confirm order</button>
    </form>
  );
}

function Northlight() {
  const [mats = []] = useJson("/api/catalog");
  const [bag, setBag] = useJson("/api/bag");
  const [colour, setColour] = useState(null);
  const [hint, setHint] = useState("");
  const [open, setOpen] = useState(false);
  const mat = mats.find((m) => location.pathname === `/mats/${m.id}`);
  const submit = async (event) => {
    event.preventDefault();
    if (!colour) return setHint("Pick a colour first.");
    setBag(await post("/api/bag/add", { id: mat.id, colour }));
    setOpen(true);
  };
  return (
    <>
      <header>
        <a href="/">Northlight</a>
        <button type="button" onClick={() => setOpen(true)}>
          👜 {bag?.count} items in bag
        </button>
      </header>
      <main>
        {location.pathname === "/" && (
          <div className="grid">
            {mats.map((m) => (
              <div key={m.id} className="group relative">
                <img src="/assets/photo.svg" alt="" width="280" />
                <h3>
                  <a href={`/mats/${m.id}`}>{m.name}</a>
                </h3>
                <p>£{m.price}</p>
              </div>
            ))}
          </div>
        )}
        {mat && (
          <form onSubmit={submit}>
            <img src="/assets/photo.svg" alt="" width="320" />
            <h1>{mat.name}</h1>
            <p>£{mat.price}</p>
            <RadioGroup aria-label="Choose a colour" value={colour} onChange={setColour}>
              {mat.options.colour.map((c) => (
                <Radio key={c} value={c} aria-label={c} style={{ background: SHADES[c] }} />
              ))}
            </RadioGroup>
            <p role="alert">{hint}</p>
            <button type="submit">Add to bag</button>
          </form>
        )}
        {location.pathname === "/checkout" && <Checkout />}
      </main>
      <Dialog open={open} onClose={setOpen} className="over">
        <DialogPanel className="panel">
          <DialogTitle>Shopping bag</DialogTitle>
          {bag?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant}. Qty {l.quantity}
            </p>
          ))}
          <p>Subtotal £{bag?.total}</p>
          {bag?.count > 0 && <a href="/checkout">Checkout</a>}{" "}
          <button type="button" onClick={() => setOpen(false)}>
            Continue Shopping →
          </button>
        </DialogPanel>
      </Dialog>
      <CookieConsent onAccept={() => answered("cookies")}>We use cookies to see how the site is used.</CookieConsent>
    </>
  );
}
mount(<Northlight />);
