import { CloseButton, Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Sheet({ title, onClose, children }) {
  return (
    <Dialog
      open
      onClose={onClose}
      style={{ position: "fixed", inset: 0, background: "#0006", display: "grid", placeItems: "center" }}
    >
      <DialogPanel style={{ background: "#fff", padding: 32 }}>
        <CloseButton aria-label="Close panel">✕</CloseButton>
        <DialogTitle>{title}</DialogTitle>
        {children}
      </DialogPanel>
    </Dialog>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Contact information</h1>
        {["email", "name", "address", "postcode"].map((n) => (
          <p key={n}>
            <label style={{ textTransform: "capitalize" }}>
              {n} <input name={n} required />
            </label>
          </p>
        ))}
        <button type="submit">Confirm order</button>
      </form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [p, setProduct] = useState();
  const [colour, setColour] = useState(null);
  const [open, setOpen] = useState(false);
  async function add() {
    setCart(await post("/api/cart/lines", { id: p.id, colour }));
    setProduct();
    setOpen(true);
  }
  return (
    <>
      <header>
        <a href="/">Fernside</a>
        <button type="button" onClick={() => setOpen(true)}>
          Basket ({cart?.count})
        </button>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : (
          <>
            <h1>Be kind to your knees</h1>
            <div className="grid">
              {products?.map((item) => (
                <article key={item.id}>
                  <img src="/assets/photo.svg" alt="" width="240" />
                  <h3>{item.name}</h3>
                  <p>£{item.price}.00</p>
                  <button type="button" onClick={() => setProduct(item)}>
                    Quick view
                  </button>
                </article>
              ))}
            </div>
          </>
        )}
      </main>
      {p && (
        <Sheet title={p.name} onClose={() => setProduct()}>
          <p>£{p.price}.00</p>
          <RadioGroup value={colour} onChange={setColour} aria-label="Choose a colour">
            {p.options.colour.map((v) => (
              <Radio
                key={v}
                value={v}
                aria-label={v}
                style={{
                  display: "inline-block",
                  width: 34,
                  height: 34,
                  margin: 6,
                  borderRadius: 17,
                  cursor: "pointer",
                  background: v,
                  outline: v === colour ? "2px solid" : "none",
                }}
              />
            ))}
          </RadioGroup>
          <button type="button" disabled={!colour} onClick={add}>
            Add to basket
          </button>
        </Sheet>
      )}
      {open && (
        <Sheet title="Your basket" onClose={() => setOpen(false)}>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, Qty {l.quantity}
            </p>
          ))}
          {cart?.count ? <a href="/checkout">Checkout</a> : "Nothing here yet."}
        </Sheet>
      )}
    </>
  );
}
mount(<App />);
