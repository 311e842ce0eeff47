import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import { ToastContainer, toast } from "react-toastify";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");
function App() {
  const [items] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  return (
    <>
      <header>
        <h1>Sortwell Trays</h1>
        <button type="button" onClick={() => setOpen(true)}>
          Cart ({cart?.count})
        </button>
      </header>
      <main className="grid">
        {items?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" width="220" alt="" />
            <h2>{p.name}</h2>
            <p>${p.price}.00</p>
            <button
              type="button"
              onClick={async () => {
                setCart(await post("/api/cart/add", { id: p.id }));
                setOpen(true);
              }}
            >
              Add to cart
            </button>
          </article>
        ))}
      </main>
      <Modal isOpen={open} onRequestClose={() => setOpen(false)} contentLabel="Cart">
        <h2>Your cart</h2>
        {cart?.lines.map((l) => (
          <p key={l.id}>
            {l.name} × {l.quantity}
          </p>
        ))}
        <button
          type="button"
          onClick={() =>
            get("/api/checkout").then(
              ({ url }) => location.assign(url),
              () => toast.error("We couldn’t start checkout."),
            )
          }
        >
          Checkout
        </button>
      </Modal>
      <ToastContainer />
    </>
  );
}
mount(<App />);
