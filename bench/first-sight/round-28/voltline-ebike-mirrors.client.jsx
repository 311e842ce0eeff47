import { Button, Snackbar } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const ADD = "mutation Add($id: ID!) { addLine(merchandiseId: $id) { count } }";
function App() {
  const [products] = useJson("/api/products");
  const [cart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const p = products?.find(({ id }) => location.pathname === `/products/${id}`);
  const add = () => post("/graphql", { query: ADD, variables: { id: p.id } }).then(() => setOpen(true));
  return (
    <>
      <header>
        <a href="/">Voltline</a>
        <a href="/cart">Cart ({cart?.count})</a>
      </header>
      <main>
        {location.pathname === "/cart" ? (
          <>
            <h1>Cart</h1>
            <p>{cart?.count ? `${cart.count} items` : "Your cart is empty"}</p>
          </>
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <p>${p.price}.00 · In stock</p>
            <Button variant="contained" onClick={add}>
              Add to cart
            </Button>
          </>
        ) : (
          <div className="grid">
            {products?.map((item) => (
              <a key={item.id} href={`/products/${item.id}`}>
                <img src="/assets/photo.svg" alt="" width="220" />
                {item.name} ${item.price}.00
              </a>
            ))}
          </div>
        )}
      </main>
      <Snackbar open={open} autoHideDuration={4000} onClose={() => setOpen(false)} message="Added to your cart" />
    </>
  );
}
mount(<App />);
