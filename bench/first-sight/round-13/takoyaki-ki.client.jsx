import { Button, Modal, Radio } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("ja-JP", { style: "currency", currency: "JPY" }).format;
const FIELDS = { email: "E-mail", name: "お名前", street: "住所", postcode: "郵便番号", phone: "電話番号" };

function Catalog() {
  const [products] = useJson("/ec/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link key={p.id} to={`/item/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="240" />
          <h2>{p.name}</h2>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/ec/products/${useParams().id}`);
  const [value, setValue] = useState(null);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return <progress />;
  const add = () => post("/ec/cart/items", { id: p.id, quantity: 1, holes: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="400" />
      <div style={{ width: 380 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Radio.Group optionType="button" options={p.options.holes} onChange={(e) => setValue(e.target.value)} />
        <Button id="add" type="primary" disabled={!value} onClick={() => add().then(() => setOpen(true))}>
          カートに入れる
        </Button>
        <Modal
          open={open}
          title="カートに追加しました"
          okText="カートを見る"
          cancelText="買い物を続ける"
          onOk={() => go("/cart")}
          onCancel={() => setOpen(false)}
        />
      </div>
    </div>
  );
}

const Summary = ({ cart }) => (
  <div>
    {cart.lines.map((l) => (
      <p key={l.id + l.variant}>
        {l.name} {l.variant} × {l.quantity}
      </p>
    ))}
    <b>合計: {price(cart.total)}</b>
  </div>
);

function Cart() {
  const [cart] = useJson("/ec/cart");
  const go = useNavigate();
  if (!cart) return <progress />;
  if (!cart.count) return <p>カートは空です</p>;
  return (
    <>
      <h1>カート</h1>
      <Summary cart={cart} />
      <button type="button" id="next" onClick={() => go("/order/input")}>
        ご購入手続きへ
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/ec/checkout");
  const [done, setDone] = useState(false);
  if (done) return <h1>✓ #1001</h1>;
  if (!cart) return <progress />;
  if (!cart.count) return <p>カートは空です</p>;
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        post("/ec/orders", e.target).then(() => setDone(true));
      }}
    >
      <h1>お届け先</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Summary cart={cart} />
      <button type="submit">注文を確定する</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">道具屋筋オンライン</Link>
      <Link to="/cart">カート</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Catalog />} />
        <Route path="/item/:id" element={<Product />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/order/input" element={<Checkout />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
