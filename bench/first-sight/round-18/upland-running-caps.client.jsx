import { Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [session] = useJson("/api/checkout-session");
  if (!session?.count) return <p>Nothing to pay for yet.</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Contact information</h1>
      <p>
        <label>
          Email address <input type="email" autoComplete="email" required />
        </label>
      </p>
      <p>
        <label>
          Address <input autoComplete="street-address" required />
        </label>
      </p>
      <button type="submit">Confirm order</button>
    </form>
  );
}
function Upland() {
  const [caps = []] = useJson("/api/catalog");
  const [bag, setBag] = useJson("/api/cart");
  const [fit, setFit] = useState(null);
  const [hint, setHint] = useState("");
  const [open, setOpen] = useState(false);
  const cap = caps.find(({ id }) => location.pathname === `/caps/${id}`);
  async function add() {
    if (!fit) return setHint("Select a size first");
    setBag(await post("/api/cart/entries", { id: cap.id, fit }));
    setOpen(true);
  }
  if (location.pathname === "/checkout")
    return (
      <main>
        <Checkout />
      </main>
    );
  return (
    <>
      <header>
        <a href="/">UPLAND</a>
        <button type="button" onClick={() => setOpen(true)}>
          {bag?.count} items in bag
        </button>
      </header>
      <main className="grid">
        {cap ? (
          <>
            <img src="/assets/photo.svg" width="400" alt="" />
            <div>
              <h1>{cap.name}</h1>
              <p>${cap.price}</p>
              <RadioGroup value={fit} onChange={setFit} aria-label="Choose a size">
                {cap.options.fit.map((f) => (
                  <Radio key={f} value={f}>
                    {f}
                  </Radio>
                ))}
              </RadioGroup>
              <p role="alert">{hint}</p>
              <button type="button" onClick={add}>
                Add to bag
              </button>
            </div>
          </>
        ) : (
          caps.map((c) => (
            <a key={c.id} href={`/caps/${c.id}`}>
              <img src="/assets/photo.svg" width="260" alt="" />
              <h3>{c.name}</h3>${c.price}
            </a>
          ))
        )}
      </main>
      <Dialog open={open} onClose={setOpen} className="fixed">
        <DialogPanel className="panel">
          <DialogTitle>Shopping bag</DialogTitle>
          {bag?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} {l.variant} Qty {l.quantity}
            </p>
          ))}
          {bag?.count > 0 && <a href="/checkout">Checkout</a>} or{" "}
          <button type="button" onClick={() => setOpen(false)}>
            Continue Shopping →
          </button>
        </DialogPanel>
      </Dialog>
      <CookieConsent onAccept={() => answered("cookies")}>This website uses cookies to measure visits.</CookieConsent>
    </>
  );
}
mount(<Upland />);
