import { Alert, Button, Snackbar } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products = []] = useJson("/api/products");
  const [failed, setFailed] = useState(false);
  const product = products.find(({ id }) => location.pathname === `/lamps/${id}`);
  const add = () =>
    post("/graphql", { operationName: "AddLine", variables: { id: product.id } }).then(
      () => location.assign("/cart"),
      () => setFailed(true),
    );
  const list = (
    <div className="grid">
      {products.map(({ id, name, price }) => (
        <a key={id} href={`/lamps/${id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          {name} ${price}.00
        </a>
      ))}
    </div>
  );
  return (
    <>
      <header>
        <a href="/">Vellichor</a>
        <a href="/cart">Cart (0)</a>
      </header>
      <main>
        {product ? (
          <>
            <h1>{product.name}</h1>
            <p>${product.price}.00</p>
            <Button variant="contained" onClick={add}>
              Add to cart
            </Button>
          </>
        ) : location.pathname === "/cart" ? (
          <h1>Your cart is empty</h1>
        ) : (
          list
        )}
      </main>
      <Snackbar open={failed} autoHideDuration={6000} onClose={() => setFailed(false)}>
        <Alert severity="error">Something went wrong. Please try again.</Alert>
      </Snackbar>
    </>
  );
}

mount(<App />);
