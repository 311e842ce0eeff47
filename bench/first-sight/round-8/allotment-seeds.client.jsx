import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/rest/v1/products",
  cart: "/rest/v1/basket",
  add: "/rest/v1/basket_items",
  order: "/rest/v1/rpc/checkout_basket",
};
const T = { empty: "Your cart is empty", total: "Subtotal" };
const price = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [done, setDone] = useState();
  return (
    <main>
      <h1>Hillside Allotment Society</h1>
      <p>Plot 14</p>
      <div className="grid">
        {all?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}{" "}
            <button type="button" onClick={() => post(API.add, { id: p.id }).then(setCart)}>
              Add to basket
            </button>
          </article>
        ))}
      </div>
      <h2>Basket</h2>
      <Lines cart={cart} />
      {done ? (
        <p>All done. Collect and pay at the hut on Sunday.</p>
      ) : (
        cart?.count > 0 && (
          <button type="button" onClick={() => post(API.order, { p_plot: 14 }).then(setDone)}>
            Checkout
          </button>
        )
      )}
    </main>
  );
}

mount(<App />);
