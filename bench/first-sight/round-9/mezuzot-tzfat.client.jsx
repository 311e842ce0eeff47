import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("he-IL", { style: "currency", currency: "ILS" }).format;
const FIELDS = { email: "E-mail", name: "שם מלא", street: "כתובת", postcode: "מיקוד", phone: "טלפון" };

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
  const [value, setValue] = useState(null);
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1, size: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Select
          classNamePrefix="rs"
          placeholder="בחרו גודל"
          options={p.options.size.map((v) => ({ value: v, label: `${v} ס״מ` }))}
          onChange={(o) => setValue(o.value)}
        />
        <button
          type="button"
          id="add"
          onClick={() =>
            add().then(
              () => toast.success("נוסף לסל"),
              () => toast.error("יש לבחור אפשרות"),
            )
          }
        >
          הוספה לסל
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
    <p>סה״כ: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return null;
  if (!cart.count) return <p>סל הקניות ריק</p>;
  return (
    <>
      <h1>סל קניות</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        מעבר לתשלום
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>סל הקניות ריק</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>פרטי משלוח</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">שליחת הזמנה</button>
    </form>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">
        <b>מזוזות צפת</b>
      </Link>
      <Link to="/">חנות</Link>
      <Link id="cart-link" to="/cart">
        סל קניות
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
    <ToastContainer rtl position="bottom-left" />
  </HashRouter>,
);
