import { Dialog, DialogBackdrop, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ item, onAdd }) {
  const [shade, setShade] = useState(null);
  const [plan, setPlan] = useState("once");
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="420" />
      <div>
        <h1>{item.name}</h1>
        <RadioGroup value={shade} onChange={setShade} aria-label="Shade">
          {item.options.shade.map((value) => (
            <Radio key={value} value={value} disabled={item.soldOut.includes(value)}>
              {value}
            </Radio>
          ))}
        </RadioGroup>
        <RadioGroup value={plan} onChange={setPlan} aria-label="Purchase options">
          <Radio value="once">One-time purchase</Radio>
          <Radio value="refresh">A fresh one every 6 months</Radio>
        </RadioGroup>
        <button
          type="button"
          disabled={!shade}
          onClick={() => post("/api/cart/items", { id: item.id, shade, plan }).then(onAdd)}
        >
          {shade ? `Add to bag — $${item.price}` : "Select a shade"}
        </button>
      </div>
    </div>
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form method="post" action="/api/orders">
        <h1>Information</h1>
        <label>
          Email <input name="email" type="email" required />
        </label>
        <label>
          Name <input name="name" />
        </label>
        <label>
          Address <input name="address" />
        </label>
        <button type="submit">Pay now</button>
      </form>
    )
  );
}
function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const item = products.find(({ id }) => location.pathname === `/product/${id}`);
  return (
    <>
      <header>
        <a href="/">SOLSTICE</a>
        <button type="button" onClick={() => setOpen(true)}>
          Bag ({cart?.count ?? 0})
        </button>
      </header>
      <main>
        {location.pathname === "/checkout" ? (
          <Checkout />
        ) : item ? (
          <Product
            item={item}
            onAdd={(next) => {
              setCart(next);
              setOpen(true);
            }}
          />
        ) : (
          <div className="grid">
            {products.map((product) => (
              <a key={product.id} href={`/product/${product.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {product.name} ${product.price}
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <DialogBackdrop className="veil" />
        <DialogPanel className="panel">
          <DialogTitle>Your bag</DialogTitle>
          <p>Free shipping over $60</p>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.name}, {line.variant}. Qty {line.quantity}
            </p>
          ))}
          {cart?.count > 0 && (
            <button type="button" onClick={() => location.assign("/checkout")}>
              Checkout • ${cart.total}
            </button>
          )}
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<App />);
