import { Button, Drawer, Radio } from "antd";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("vi-VN", { style: "currency", currency: "VND" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Họ và tên",
  street: "Địa chỉ",
  postcode: "Mã bưu chính",
  phone: "Số điện thoại",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>Tổng tiền: {price(cart.total)}</p>
    </div>
  ) : (
    <p>Giỏ hàng trống</p>
  );
}

function Home() {
  const [all] = useJson("/api/v4/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/san-pham/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add, setOpen, go } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/v4/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Radio.Group optionType="button" options={p.options.mau} value={v} onChange={(e) => setV(e.target.value)} />
          <p>
            <Button disabled={!v} onClick={() => add(p.id, { mau: v }).then(() => setOpen(true))}>
              Thêm vào giỏ hàng
            </Button>{" "}
            <Button
              danger
              type="primary"
              disabled={!v}
              onClick={() => add(p.id, { mau: v }).then(() => go("/thanh-toan"))}
            >
              Mua ngay
            </Button>
          </p>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>Giỏ hàng</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/thanh-toan">
            Thanh toán
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/v4/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/v4/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>Thông tin giao hàng</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">Hoàn tất đơn hàng</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>Diều Sáo Bá Dương</strong>
        </Link>
        <Link to="/gio-hang">
          Giỏ hàng (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/san-pham/:id" element={<Product />} />
          <Route path="/gio-hang" element={<Cart />} />
          <Route path="/thanh-toan" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer title="Giỏ hàng" open={open} onClose={() => setOpen(false)}>
        <Lines />
        <Button
          onClick={() => {
            setOpen(false);
            go("/thanh-toan");
          }}
        >
          Tiến hành đặt hàng
        </Button>
      </Drawer>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/v4/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/v4/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
