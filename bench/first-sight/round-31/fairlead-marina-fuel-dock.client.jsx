import { Alert, Button, Paper, Stack } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [number, setNumber] = useState();
  const mutate = (operationName, variables) => post("/graphql", { operationName, variables }).then(({ data }) => data);
  if (number) return <Alert>Order #{number} is charged to slip C-18.</Alert>;
  return (
    <main>
      <h1>Fairlead dock store</h1>
      <Stack direction="row" gap={3} flexWrap="wrap">
        {products?.map((product) => (
          <Paper key={product.id} sx={{ p: 2 }}>
            <img src="/assets/photo.svg" width="180" alt="" />
            <h3>{product.name}</h3>
            <p>${product.price}.00</p>
            <Button onClick={() => mutate("AddLine", { id: product.id }).then(setCart)}>Add to cart</Button>
          </Paper>
        ))}
        <Paper component="aside" sx={{ p: 2 }}>
          <h2>Cart</h2>
          {cart?.lines.map((line) => (
            <p key={line.id}>
              {line.quantity} × {line.name}
            </p>
          ))}
          <p>Total ${cart?.total}.00</p>
          <Button
            variant="contained"
            disabled={!cart?.count}
            onClick={() => mutate("AdvanceCart").then((order) => setNumber(order.number))}
          >
            Review order
          </Button>
        </Paper>
      </Stack>
    </main>
  );
}

mount(<App />);
