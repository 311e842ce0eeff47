import { Button, Card, Input, message, Radio, Space } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/v1/san-pham",
  cart: "/api/v1/gio-hang",
  add: "/api/v1/gio-hang/them",
  checkout: "/api/v1/thanh-toan",
  order: "/api/v1/don-hang",
};
const T = {
  cart: "Giỏ hàng",
  empty: "Giỏ hàng trống",
  total: "Tổng tiền",
  add: "Thêm vào giỏ",
  details: "Thông tin giao hàng",
  order: "Hoàn tất đơn hàng",
  choose: "Vui lòng chọn phân loại",
};
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Họ và tên",
  street: "Địa chỉ",
  postcode: "Mã bưu chính",
  phone: "Số điện thoại",
});
const price = new Intl.NumberFormat("vi-VN", { style: "currency", currency: "VND" }).format;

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
          <Input name={name} placeholder={label} />
        </div>
      ))}
      <Lines cart={cart} />
      <Button htmlType="submit" type="primary">
        {T.order}
      </Button>
    </form>
  );
}

function List() {
  const [all] = useJson(API.catalog);
  const go = useNavigate();
  return (
    <Space>
      {all?.map((p) => (
        <Card
          key={p.id}
          hoverable
          cover={<img src="/assets/photo.svg" alt={p.name} width="200" height="200" />}
          onClick={() => go(`/sp/${p.id}`)}
        >
          <Card.Meta title={p.name} description={price(p.price)} />
        </Card>
      ))}
    </Space>
  );
}

function Product() {
  const [p] = useJson(`${API.catalog}/${useParams().id}`);
  const [mau, setMau] = useState();
  const add = () =>
    mau ? post(API.add, { id: p.id, mau }).then(() => message.success("Đã thêm sản phẩm")) : message.warning(T.choose);
  return (
    p && (
      <Space direction="vertical">
        <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
        <h1>{p.name}</h1>
        {price(p.price)}
        <Radio.Group optionType="button" options={p.options.mau} onChange={(e) => setMau(e.target.value)} />
        <Button type="primary" onClick={add}>
          {T.add}
        </Button>
      </Space>
    )
  );
}

function Cart() {
  const [cart] = useJson(API.cart);
  const go = useNavigate();
  return (
    <>
      <h1>{T.cart}</h1>
      <Lines cart={cart} />
      <Button disabled={!cart?.count} onClick={() => go("/thanh-toan")}>
        Tiến hành đặt hàng
      </Button>
    </>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">Lụa Vạn Phúc</Link>
      <Link to="/gio-hang">{T.cart}</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/sp/:id" element={<Product />} />
        <Route path="/gio-hang" element={<Cart />} />
        <Route path="/thanh-toan" element={<Checkout />} />
      </Routes>
    </main>
  </HashRouter>,
);
