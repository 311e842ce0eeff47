import { Button, Step, StepLabel, Stepper } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [done, setDone] = useState(false);
  const p = products?.find(({ id }) => location.pathname === `/snacks/${id}`);
  const add = () => post("/api/cart/lines", { id: p.id }).then(() => location.assign("/cart"));
  async function next() {
    await post("/api/orders");
    setCart({ lines: [], count: 0 });
    setDone(true);
  }
  return (
    <>
      <header>
        <a href="/">Deskside</a>
        <a href="/cart">Cart ({cart?.count})</a>
        <span>Floor 4 kitchen tablet</span>
      </header>
      <main>
        {location.pathname === "/cart" ? (
          <>
            <Stepper activeStep={done ? 1 : 0}>
              {["Cart", "Delivery"].map((s) => (
                <Step key={s}>
                  <StepLabel>{s}</StepLabel>
                </Step>
              ))}
            </Stepper>
            <h1>{done ? "On its way to floor 4" : "Your cart"}</h1>
            {cart?.lines.map((l) => (
              <p key={l.id}>
                {l.name} × {l.quantity} ${l.price}.00
              </p>
            ))}
            {cart?.count > 0 && (
              <Button variant="contained" onClick={next}>
                Next
              </Button>
            )}
          </>
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <p>${p.price}.00</p>
            <Button variant="contained" onClick={add}>
              Add to cart
            </Button>
          </>
        ) : (
          <div className="grid">
            {products?.map((item) => (
              <a key={item.id} href={`/snacks/${item.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {item.name} ${item.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
    </>
  );
}
mount(<App />);
