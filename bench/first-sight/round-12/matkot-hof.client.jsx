import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";
import "@mantine/core/styles.css";
import { Button, Drawer, MantineProvider, Select } from "@mantine/core";
import { post } from "../kit/browser.js";

const Store = createContext();
const price = new Intl.NumberFormat("he-IL", { style: "currency", currency: "ILS" }).format;
const FIELDS = Object.entries({ email: "E-mail", name: "שם מלא", street: "כתובת", postcode: "מיקוד", phone: "טלפון" });

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>סה״כ: {price(cart.total)}</p>
    </div>
  ) : (
    <p>סל הקניות ריק</p>
  );
}

function Home() {
  const [all] = useJson("/_api/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/product-page/${p.id}`}>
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
  const { add, setOpen } = useContext(Store);
  const [v, setV] = useState(null);
  const [note, setNote] = useState("");
  const [p] = useJson(`/_api/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Select label="צבע אחיזה" placeholder="בחירה" data={p.options.grip} value={v} onChange={setV} error={note} />
          <Button
            mt="md"
            onClick={() => (v ? add(p.id, { grip: v }).then(() => setOpen(true)) : setNote("יש לבחור צבע"))}
          >
            הוסיפו לעגלה
          </Button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>סל קניות</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/checkout">
            מעבר לתשלום
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/_api/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/_api/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>פרטי משלוח</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">שליחת הזמנה</button>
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
          <strong>מטקות החוף</strong>
        </Link>
        <Link to="/cart-page">
          סל קניות (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/product-page/:id" element={<Product />} />
          <Route path="/cart-page" element={<Cart />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer opened={open} onClose={() => setOpen(false)} title="העגלה שלי">
        <Lines />
        <Button
          onClick={() => {
            setOpen(false);
            go("/checkout");
          }}
        >
          לקופה
        </Button>
      </Drawer>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/_api/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/_api/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <MantineProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </MantineProvider>,
);
