import message from "antd/es/message";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("ja-JP", { style: "currency", currency: "JPY" }).format;
const FIELDS = { email: "E-mail", name: "お名前", street: "住所", postcode: "郵便番号", phone: "電話番号" };

function List() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => go("/cart"))}>
          カートに入れる
        </button>
      </div>
    </div>
  );
}

const Lines = ({ cart }) => (
  <div>
    {cart.lines.map((line) => (
      <p key={line.id + line.variant}>
        {line.name} {line.variant} × {line.quantity}
      </p>
    ))}
    <p>合計: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  const go = useNavigate();
  if (!cart) return null;
  if (!cart.count) return <p>カートは空です</p>;
  return (
    <>
      <h1>カート</h1>
      <Lines cart={cart} />
      <button
        type="button"
        id="next"
        onClick={() =>
          post("/api/cart/validate").then(
            () => go("/checkout"),
            () => message.error("システムエラーが発生しました"),
          )
        }
      >
        ご購入手続きへ
      </button>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>カートは空です</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>お届け先</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">注文を確定する</button>
    </form>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">
        <b>木曽の桶屋</b>
      </Link>
      <Link to="/">商品一覧</Link>
      <Link id="cart-link" to="/cart">
        カート
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/checkout" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </HashRouter>,
);
