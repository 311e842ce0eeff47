import { Button, Drawer, MenuItem, TextField } from "@mui/material";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ id }) {
  const [size, setSize] = useState("");
  const [cart, setCart] = useState();
  return (
    <>
      <TextField select fullWidth label="Size" value={size} onChange={(e) => setSize(e.target.value)}>
        {["Small", "Large"].map((v) => (
          <MenuItem key={v} value={v}>
            {v}
          </MenuItem>
        ))}
      </TextField>
      <Button variant="contained" disabled={!size} onClick={() => post("/cart/add", { id, size }).then(setCart)}>
        Add to bag
      </Button>
      <Drawer anchor="right" open={!!cart} onClose={() => setCart()}>
        <h2>Your bag ({cart?.count})</h2>
        <p>{cart?.lines[0].name}</p>
        <Button href="/checkout">Checkout · ${cart?.total}</Button>
      </Drawer>
    </>
  );
}
if ($("#app")) mount(<Buy id={$("#app").dataset.id} />);
