import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Menu,
  MenuButton,
  MenuItem,
  MenuItems,
  Radio,
  RadioGroup,
} from "@headlessui/react";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const floating = { background: "#fff", padding: 16, boxShadow: "0 2px 10px #0004" };

function Caps() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((product) => (
        <a key={product.id} href={`/caps/${product.id}`}>
          <img src="/assets/photo.svg" width="240" alt="" />
          <h3>{product.name}</h3>${product.price}
        </a>
      ))}
    </div>
  );
}

function Cap({ id, onAdded }) {
  const [product] = useJson(`/api/products/${id}`);
  const [color, setColor] = useState(null);
  const [size, setSize] = useState(null);
  const [error, setError] = useState("");
  return (
    product && (
      <>
        <h1>{product.name}</h1>
        <p>${product.price}</p>
        <RadioGroup value={color} onChange={setColor} aria-label="Color">
          {product.options.color.map((value) => (
            <Radio
              key={value}
              value={value}
              aria-label={value}
              style={{
                display: "inline-block",
                width: 32,
                height: 32,
                margin: 6,
                borderRadius: 16,
                background: value === "Ochre" ? "#c83" : "#567",
                outline: color === value ? "2px solid" : "",
              }}
            />
          ))}
        </RadioGroup>
        <Listbox value={size} onChange={setSize}>
          <ListboxButton>{size ?? "Choose a size"}</ListboxButton>
          <ListboxOptions anchor="bottom" style={floating}>
            {product.options.size.map((value) => (
              <ListboxOption key={value} value={value}>
                {value}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
        <p role="alert">{error}</p>
        <button
          type="button"
          onClick={() =>
            post("/api/cart/items", { id, color, size }).then(onAdded, () => setError("Pick a color and a size first."))
          }
        >
          Add to bag
        </button>
      </>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <form method="post" action="/api/orders">
      <h1>Contact information</h1>
      {["email", "name", "address"].map((name) => (
        <p key={name}>
          <label>
            {name} <input name={name} required />
          </label>
        </p>
      ))}
      <button type="submit">Confirm order</button>
    </form>
  ) : null;
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [, section, id] = location.pathname.split("/");
  return (
    <>
      <header>
        <a href="/">Selvage & Spoke</a>
        <Menu>
          <MenuButton>Shop</MenuButton>
          <MenuItems anchor="bottom" style={floating}>
            <MenuItem>
              <a href="/caps">All caps</a>
            </MenuItem>
          </MenuItems>
        </Menu>
        <button type="button" onClick={() => setOpen(true)}>
          Bag {cart?.count}
        </button>
      </header>
      <main>
        {!section && (
          <>
            <h1>Sewn for the long way home</h1>
            <img src="/assets/photo.svg" width="360" alt="A rider at dawn" />
          </>
        )}
        {section === "caps" &&
          (id ? (
            <Cap
              id={id}
              onAdded={(next) => {
                setCart(next);
                setOpen(true);
              }}
            />
          ) : (
            <Caps />
          ))}
        {section === "checkout" && <Checkout />}
      </main>
      <Dialog open={open} onClose={setOpen} style={{ position: "fixed", inset: 0, background: "#0005", zIndex: 1000 }}>
        <DialogPanel style={{ ...floating, marginLeft: "auto", width: 300, height: "100%" }}>
          <DialogTitle>Shopping bag</DialogTitle>
          {cart?.lines.map((line) => (
            <p key={line.variant}>
              {line.name} · Qty {line.quantity} · ${line.price}
            </p>
          ))}
          {cart?.count > 0 && <a href="/checkout">Checkout</a>}
          <p>
            <button type="button" onClick={() => setOpen(false)}>
              Continue shopping →
            </button>
          </p>
        </DialogPanel>
      </Dialog>
      <CookieConsent
        enableDeclineButton
        declineButtonText="Decline"
        onAccept={() => answered("cookies")}
        onDecline={() => answered("cookies")}
      >
        We count visits with cookies.
      </CookieConsent>
    </>
  );
}

mount(<App />);
