import "@mantine/core/styles.css";
import { Button, Container, DirectionProvider, Group, MantineProvider, Select, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/catalog",
  cart: "/api/cart",
  add: "/api/cart/items",
  checkout: "/api/checkout",
  order: "/api/checkout/place",
};
const T = { empty: "السلة فارغة", total: "الإجمالي", details: "عنوان الشحن", choose: "يرجى تحديد الخيارات" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "الاسم الكامل",
  street: "العنوان",
  postcode: "الرمز البريدي",
  phone: "رقم الجوال",
});
const price = new Intl.NumberFormat("ar-JO", { style: "currency", currency: "JOD" }).format;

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

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <TextInput name={name} label={label} required />
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">إرسال الطلب</Button>
    </form>
  );
}

function List() {
  const [all] = useJson(API.catalog);
  return (
    <Group>
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/item/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </Group>
  );
}

function Product() {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [pack, setPack] = useState(null);
  const [error, setError] = useState();
  const go = useNavigate();
  return (
    p && (
      <Stack w={320}>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        {price(p.price)}
        <Select
          label="التغليف"
          placeholder="اختر"
          data={p.options.pack}
          value={pack}
          onChange={setPack}
          error={error}
        />
        <Button onClick={() => (pack ? post(API.add, { id: p.id, pack }).then(() => go("/cart")) : setError(T.choose))}>
          إضافة إلى العربة
        </Button>
      </Stack>
    )
  );
}

function Cart() {
  const [cart] = useJson(API.cart);
  return (
    <>
      <h1>عربة التسوق</h1>
      <Lines cart={cart} />
      {cart?.count > 0 && (
        <Button component={Link} to="/checkout">
          متابعة الدفع
        </Button>
      )}
    </>
  );
}

mount(
  <DirectionProvider>
    <MantineProvider>
      <HashRouter>
        <Container>
          <Group component="header">
            <Link to="/">صابون نابلس</Link>
            <Link to="/cart">العربة</Link>
          </Group>
          <Routes>
            <Route path="/" element={<List />} />
            <Route path="/item/:id" element={<Product />} />
            <Route path="/cart" element={<Cart />} />
            <Route path="/checkout" element={<Checkout />} />
          </Routes>
        </Container>
      </HashRouter>
    </MantineProvider>
  </DirectionProvider>,
);
