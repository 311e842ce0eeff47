import { Button, ChakraProvider, createStandaloneToast } from "@chakra-ui/react";
import { createContext, useContext, useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const { ToastContainer, toast } = createStandaloneToast();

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
  const [all] = useJson("/v1/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/kala/${p.id}`}>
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
  const { add } = useContext(Store);
  const [p] = useJson(`/v1/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Button
            colorScheme="teal"
            onClick={() => add(p.id).then(() => toast({ title: "به سبد اضافه شد", status: "success" }))}
          >
            خرید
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
      <h1>سبد خرید</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/ersal">
            ادامه جهت تسویه حساب
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/v1/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/v1/orders", event.currentTarget).then(() => location.assign("/"));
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
          <strong>سفال لالجین</strong>
        </Link>
        <Link to="/sabad">
          سبد خرید (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/kala/:id" element={<Product />} />
          <Route path="/sabad" element={<Cart />} />
          <Route path="/ersal" element={<Checkout />} />
        </Routes>
      </main>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/v1/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/v1/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <ChakraProvider>
    <HashRouter>
      <App />
    </HashRouter>
    <ToastContainer />
  </ChakraProvider>,
);
