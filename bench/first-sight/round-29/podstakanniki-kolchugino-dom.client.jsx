import { Badge, Button, Card, Form, Input, message, Select, Space, Steps, Table } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  const navigate = useNavigate();
  return (
    <Space>
      {products.map((item) => (
        <Card
          key={item.id}
          hoverable
          cover={<img src="/assets/photo.svg" alt="" />}
          onClick={() => navigate(`/tovar/${item.id}`)}
        >
          <Card.Meta title={item.name} description={`${item.price} ₽`} />
        </Card>
      ))}
    </Space>
  );
}
function Product({ cart, setCart }) {
  const [item] = useJson(`/api/products/${useParams().id}`);
  const [finish, setFinish] = useState();
  const navigate = useNavigate();
  if (!item) return null;
  const add = () =>
    finish ? post("/api/cart/items", { id: item.id, finish }).then(setCart) : message.warning("Выберите покрытие");
  return (
    <>
      <img src="/assets/photo.svg" alt="" width="320" />
      <h1>{item.name}</h1>
      <p>{item.price} ₽</p>
      <Space>
        <Select
          placeholder="Покрытие"
          style={{ width: 180 }}
          onChange={setFinish}
          options={item.options.finish.map((value) => ({ value }))}
        />
        {cart?.lines.some((line) => line.id === item.id) ? (
          <Button onClick={() => navigate("/korzina")}>В корзине — перейти</Button>
        ) : (
          <Button type="primary" onClick={add}>
            В корзину
          </Button>
        )}
      </Space>
    </>
  );
}
function Cart({ cart }) {
  const [step, setStep] = useState(0);
  return (
    <>
      <Steps current={step} items={[{ title: "Корзина" }, { title: "Доставка" }, { title: "Оплата" }]} />
      {step === 0 ? (
        <>
          <Table
            rowKey="id"
            pagination={false}
            dataSource={cart?.lines}
            columns={[
              { title: "Товар", dataIndex: "name" },
              { title: "Кол-во", dataIndex: "quantity" },
              { title: "Цена, ₽", dataIndex: "price" },
            ]}
          />
          <Button type="primary" disabled={!cart?.count} onClick={() => get("/api/checkout").then(() => setStep(1))}>
            Перейти к оформлению
          </Button>
        </>
      ) : (
        <Form layout="vertical" onFinish={(values) => post("/api/orders", values)}>
          {Object.entries({ name: "ФИО", phone: "Телефон", address: "Адрес доставки" }).map(([name, label]) => (
            <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ))}
          <Button htmlType="submit">Подтвердить заказ</Button>
        </Form>
      )}
    </>
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  return (
    <BrowserRouter>
      <header>
        <Link to="/">Дом подстаканников</Link>
        <Badge count={cart?.count}>
          <Link to="/korzina">Корзина</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/tovar/:id" element={<Product cart={cart} setCart={setCart} />} />
          <Route path="/korzina" element={<Cart cart={cart} />} />
        </Routes>
      </main>
    </BrowserRouter>
  );
}
mount(<App />);
