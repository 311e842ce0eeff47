import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "bootstrap/dist/css/bootstrap.rtl.min.css";
import { Button, Dropdown, DropdownButton } from "react-bootstrap";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("fa-IR", { style: "currency", currency: "IRR" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "نام و نام خانوادگی",
  street: "نشانی",
  postcode: "کد پستی",
  phone: "شماره موبایل",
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
      <p>جمع کل: {price(cart.total)}</p>
    </div>
  ) : (
    <p>سبد خرید شما خالی است</p>
  );
}

function Home() {
  const [all] = useJson("/api/shop/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/product/${p.id}`}>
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
  const { cart, add } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/shop/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <DropdownButton variant="light" title={v ?? "انتخاب سایز"} onSelect={setV}>
            {p.options.size.map((o) => (
              <Dropdown.Item key={o} eventKey={o}>
                {o}
              </Dropdown.Item>
            ))}
          </DropdownButton>
          {cart?.count ? (
            <p>
              <Button onClick={() => add(p.id, { size: v })}>+</Button> {cart.count} <Link to="/cart">مشاهده سبد</Link>
            </p>
          ) : (
            <Button variant="danger" disabled={!v} onClick={() => add(p.id, { size: v })}>
              افزودن به سبد
            </Button>
          )}
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>سبد خرید</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/shipping">
            ادامه جهت تسویه حساب
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/shop/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/shop/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>اطلاعات ارسال</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">ثبت سفارش</button>
      </form>
    )
  );
}

function Layout() {
  const { cart } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>گیوه هورامان</strong>
        </Link>
        <Link to="/cart">
          سبد خرید (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/product/:id" element={<Product />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/shipping" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/shop/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/shop/cart/items", { id, ...choices }).then(setCart);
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
