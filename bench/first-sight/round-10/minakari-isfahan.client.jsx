import * as Menu from "@radix-ui/react-dropdown-menu";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("fa-IR", { style: "currency", currency: "IRR" }).format;
const FIELDS = {
  email: "E-mail",
  name: "نام و نام خانوادگی",
  street: "نشانی",
  postcode: "کد پستی",
  phone: "شماره موبایل",
};

function List() {
  const [products] = useJson("/store/v2/catalog");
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
  const [p] = useJson(`/store/v2/catalog/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/store/v2/basket/lines", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => setOpen(true))}>
          افزودن به سبد خرید
        </button>
        {open && (
          <Menu.Root dir="rtl">
            <Menu.Trigger id="mini">سبد خرید (۱)</Menu.Trigger>
            <Menu.Content style={{ background: "#eee", padding: 16 }}>
              <Menu.Label>{p.name}</Menu.Label>
              <Menu.Item onSelect={() => go("/cart")}>مشاهده سبد خرید</Menu.Item>
            </Menu.Content>
          </Menu.Root>
        )}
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
    <p>جمع کل: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/store/v2/basket");
  if (!cart) return null;
  if (!cart.count) return <p>سبد خرید شما خالی است</p>;
  return (
    <>
      <h1>سبد خرید</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        ادامه جهت تسویه حساب
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/store/v2/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>سبد خرید شما خالی است</p>;
  const send = (event) => {
    event.preventDefault();
    post("/store/v2/complete", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>اطلاعات ارسال</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">ثبت سفارش</button>
    </form>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">
        <b>میناکاری اصفهان</b>
      </Link>
      <Link to="/">فروشگاه</Link>
      <Link id="cart-link" to="/cart">
        سبد خرید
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
  </BrowserRouter>,
);
