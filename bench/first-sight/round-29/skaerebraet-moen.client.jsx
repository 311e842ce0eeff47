import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";
import "react-toastify/dist/ReactToastify.css";
import { Drawer } from "vaul";

function Product({ item, onAdd }) {
  const [trae, setTrae] = useState("");
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="420" />
      <div>
        <h1>{item.name}</h1>
        <p>{item.price},00 kr.</p>
        <Select.Root value={trae} onValueChange={setTrae}>
          <Select.Trigger aria-label="Træsort">
            <Select.Value placeholder="Vælg træsort" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper" className="menu">
              <Select.Viewport>
                {item.options.trae.map((value) => (
                  <Select.Item key={value} value={value}>
                    <Select.ItemText>{value}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>{" "}
        <button
          type="button"
          onClick={() =>
            trae ? post("/api/cart/items", { id: item.id, trae }).then(onAdd) : toast.error("Vælg træsort først")
          }
        >
          Læg i kurv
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
        <h1>Dine oplysninger</h1>
        <label>
          E-mail <input name="email" required />
        </label>
        <label>
          Navn <input name="navn" />
        </label>
        <label>
          Adresse <input name="adresse" />
        </label>
        <button type="submit">Godkend og betal</button>
      </form>
    )
  );
}
function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const item = products.find(({ id }) => location.pathname === `/vare/${id}`);
  function added(next) {
    setCart(next);
    toast(
      <div>
        Lagt i kurven.{" "}
        <button type="button" onClick={() => setOpen(true)}>
          Se kurv
        </button>
      </div>,
      { closeOnClick: true },
    );
  }
  return (
    <>
      <header>
        <a href="/">Møn Træværk</a>
        <button type="button" onClick={() => setOpen(true)}>
          Kurv {cart?.count || ""}
        </button>
      </header>
      <main>
        {location.pathname === "/kasse" ? (
          <Checkout />
        ) : item ? (
          <Product item={item} onAdd={added} />
        ) : (
          <div className="grid">
            {products.map((product) => (
              <a key={product.id} href={`/vare/${product.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {product.name}
                <br />
                {product.price},00 kr.
              </a>
            ))}
          </div>
        )}
      </main>
      <ToastContainer position="bottom-left" />
      <Drawer.Root direction="right" open={open} onOpenChange={setOpen}>
        <Drawer.Portal>
          <Drawer.Overlay className="veil" />
          <Drawer.Content className="panel">
            <Drawer.Title>Din kurv</Drawer.Title>
            <Drawer.Description>I alt {cart?.total},00 kr.</Drawer.Description>
            {cart?.lines.map((line) => (
              <p key={line.id}>
                {line.quantity} stk. {line.name}
              </p>
            ))}
            {cart?.count > 0 && <a href="/kasse">Til betaling</a>}
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
mount(<App />);
