import { Button, Paper } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/menu", cart: "/api/tray", add: "/api/tray/add", order: "/api/trpc/ticket.send" };
const T = { cart: "カート", empty: "カートは空です", total: "合計" };
const price = new Intl.NumberFormat("ja-JP", { style: "currency", currency: "JPY" }).format;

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
      <h1>麺処 こはく 5番テーブル</h1>
      <div className="grid">
        {all?.map((p) => (
          <Paper key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            {price(p.price)}
            <Button onClick={() => post(API.add, { id: p.id }).then(setCart)}>追加</Button>
          </Paper>
        ))}
      </div>
      <h2>{T.cart}</h2>
      <Lines cart={cart} />
      {done ? (
        <p>承りました。</p>
      ) : (
        cart?.count > 0 && (
          <Button
            variant="contained"
            onClick={() => post(`${API.order}?batch=1`, { 0: { json: { table: 5 } } }).then(setDone)}
          >
            この内容で送信
          </Button>
        )
      )}
    </main>
  );
}

mount(<App />);
