import { Dialog, DialogDismiss, Select, SelectItem, SelectPopover, SelectProvider } from "@ariakit/react";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("tr-TR", { style: "currency", currency: "TRY" }).format;
const FIELDS = { email: "E-mail", name: "Ad Soyad", street: "Adres", postcode: "Posta kodu", phone: "Cep telefonu" };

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
  const [open, setOpen] = useState(false);
  const [value, setValue] = useState(null);
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1, boy: value });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <SelectProvider value={value ?? ""} setValue={setValue}>
          <Select aria-label="Boy">{value || "Boy seçiniz"}</Select>
          <SelectPopover style={{ background: "#eee", padding: 12 }}>
            {p.options.boy.map((v) => (
              <SelectItem key={v} value={v} />
            ))}
          </SelectPopover>
        </SelectProvider>
        <button type="button" id="add" disabled={!value} onClick={() => add().then(() => setOpen(true))}>
          Sepete Ekle
        </button>
        <Dialog
          open={open}
          onClose={() => setOpen(false)}
          style={{ position: "fixed", inset: "30%", background: "#eee", padding: 24 }}
        >
          <h2>Sepete eklendi</h2>
          <DialogDismiss>Alışverişe devam et</DialogDismiss>
          <Link id="next" to="/checkout">
            Alışverişi tamamla
          </Link>
        </Dialog>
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
    <p>Toplam: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return null;
  if (!cart.count) return <p>Sepetiniz boş</p>;
  return (
    <>
      <h1>Sepetim</h1>
      <Lines cart={cart} />
      <Link id="next" to="/checkout">
        Ödemeye geç
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>Sepetiniz boş</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>Teslimat adresi</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">Siparişi onayla</button>
    </form>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">
        <b>Kütahya Çini</b>
      </Link>
      <Link to="/">Ürünler</Link>
      <Link id="cart-link" to="/cart">
        Sepetim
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
