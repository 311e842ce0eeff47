import { Badge, Button, Card, Empty, Form, Input, InputNumber, List, Modal, Space, Tabs } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Goods() {
  const [goods = []] = useJson("/api/v4/goods");
  return (
    <Space>
      {goods.map((p) => (
        <Card key={p.id} cover={<img src="/assets/photo.svg" alt="" />}>
          <Link to={`/ua/${p.id}/`}>{p.name}</Link>
          <p>{p.price} ₴</p>
        </Card>
      ))}
    </Space>
  );
}
function Good({ cart, show, buy }) {
  const [p] = useJson(`/api/v4/goods/${useParams().id}`);
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <Tabs items={["Усе про товар", "Характеристики", "Відгуки"].map((label) => ({ key: label, label }))} />
        <Space size={40}>
          <img src="/assets/photo.svg" width="380" alt="" />
          <Card>
            <p>Є в наявності</p>
            <h2>{p.price} ₴</h2>
            <Space>
              {cart?.lines.some((l) => l.id === p.id) ? (
                <Button onClick={show}>В кошику</Button>
              ) : (
                <Button type="primary" onClick={() => buy(p.id)}>
                  Купити
                </Button>
              )}
              <Button onClick={() => Modal.info({ title: "Оплата частинами доступна від 3000 ₴" })}>
                Купити в кредит
              </Button>
            </Space>
          </Card>
        </Space>
      </>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/v4/checkout");
  return (
    cart && (
      <Form layout="vertical" onFinish={() => post("/api/v4/orders")}>
        <h1>Оформлення замовлення</h1>
        {Object.entries({ phone: "Мобільний телефон", surname: "Прізвище", name: "Ім’я", city: "Місто" }).map(
          ([name, label]) => (
            <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ),
        )}
        <p>До сплати {cart.total} ₴</p>
        <Button htmlType="submit">Замовлення підтверджую</Button>
      </Form>
    )
  );
}
function App() {
  const [cart, setCart] = useJson("/api/v4/cart-se");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const show = () => setOpen(true);
  return (
    <>
      <header>
        <Link to="/">Світло</Link>
        <Badge count={cart?.count}>
          <Button aria-label="Кошик" onClick={show}>
            🛒
          </Button>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Goods />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route
            path="/ua/:id"
            element={
              <Good
                cart={cart}
                show={show}
                buy={(id) => post("/api/v4/cart-se/add", { id }).then(setCart).then(show)}
              />
            }
          />
        </Routes>
      </main>
      <Modal
        title="Кошик"
        open={open}
        onCancel={() => setOpen(false)}
        cancelText="Продовжити покупки"
        okText="Оформити замовлення"
        okButtonProps={{ disabled: !cart?.count }}
        onOk={() => {
          setOpen(false);
          go("/checkout");
        }}
      >
        {cart?.count ? (
          <List
            dataSource={cart.lines}
            renderItem={(l) => (
              <List.Item>
                {l.name}
                <InputNumber readOnly value={l.quantity} />
                {l.price} ₴
              </List.Item>
            )}
          />
        ) : (
          <Empty description="Кошик порожній" />
        )}
      </Modal>
    </>
  );
}
mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
