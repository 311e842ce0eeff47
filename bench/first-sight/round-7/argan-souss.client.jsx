import "bootstrap/dist/css/bootstrap.rtl.min.css";
import { useState } from "react";
import { Button, Card, Container, FloatingLabel, Form, Modal, Stack } from "react-bootstrap";
import CookieConsent from "react-cookie-consent";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/products", add: "/api/cart/add", checkout: "/api/checkout", order: "/api/orders" };
const T = { cart: "سلة المشتريات", empty: "السلة فارغة", total: "الإجمالي", details: "عنوان الشحن" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "الاسم الكامل",
  street: "العنوان",
  postcode: "الرمز البريدي",
  phone: "رقم الجوال",
});
const price = new Intl.NumberFormat("ar-MA", { style: "currency", currency: "MAD" }).format;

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
          <FloatingLabel controlId={name} label={label}>
            <Form.Control name={name} placeholder={label} />
          </FloatingLabel>
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">تأكيد الطلب</Button>
    </form>
  );
}

function List() {
  const [all] = useJson(API.catalog);
  return (
    <Stack direction="horizontal" gap={3}>
      {all?.map((p) => (
        <Card key={p.id} body>
          <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
          <Card.Title>
            <Link className="stretched-link" to={`/p/${p.id}`}>
              {p.name}
            </Link>
          </Card.Title>
          {price(p.price)}
        </Card>
      ))}
    </Stack>
  );
}

function Product() {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [cart, setCart] = useState();
  return (
    p && (
      <>
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <Button onClick={() => post(API.add, { id: p.id }).then(setCart)}>أضف إلى السلة</Button>
        <Modal show={Boolean(cart)} onHide={() => setCart()}>
          <Modal.Header closeButton>تمت الإضافة</Modal.Header>
          <Modal.Body>
            <Lines cart={cart} />
            <Link to="/checkout">متابعة الشراء والدفع</Link>
          </Modal.Body>
        </Modal>
      </>
    )
  );
}

mount(
  <BrowserRouter>
    <Container>
      <Stack as="header" direction="horizontal" gap={4}>
        <Link to="/">تعاونية أركان سوس</Link>
        <Link to="/checkout">{T.cart}</Link>
      </Stack>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
    </Container>
    <CookieConsent buttonText="موافق" onAccept={() => answered("cookies")}>
      نستخدم ملفات تعريف الارتباط.
    </CookieConsent>
  </BrowserRouter>,
);
