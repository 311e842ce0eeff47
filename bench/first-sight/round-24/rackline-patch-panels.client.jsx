import { Badge, Button, Form, Input, message, Select, Space, Steps, Table } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = { title: "Unit price", dataIndex: "price", render: (value) => `$${value}.00` };
function Catalog() {
  const [products] = useJson("/api/products");
  return (
    <Table
      rowKey="id"
      loading={!products}
      dataSource={products}
      pagination={false}
      columns={[{ title: "Product", render: (p) => <Link to={`/sku/${p.id}`}>{p.name}</Link> }, price]}
    />
  );
}
function Product({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [category, setCategory] = useState();
  const add = async () => {
    if (!category) return message.warning("Select a cable category first");
    setCart(await post("/api/cart/items", { id: p.id, category }));
    message.success("Added to cart");
  };
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <p>${p.price}.00</p>
        <Space>
          <Select
            placeholder="Cable category"
            style={{ width: 200 }}
            onChange={setCategory}
            options={p.options.category.map((value) => ({ value }))}
          />
          <Button type="primary" onClick={add}>
            Add to cart
          </Button>
        </Space>
      </>
    )
  );
}
function Cart({ cart }) {
  const [step, setStep] = useState(0);
  return (
    <>
      <Steps current={step} items={[{ title: "Cart" }, { title: "Shipping" }, { title: "Payment" }]} />
      {step === 0 ? (
        <>
          <Table
            rowKey="id"
            pagination={false}
            dataSource={cart?.lines}
            columns={[{ title: "Item", dataIndex: "name" }, { title: "Qty", dataIndex: "quantity" }, price]}
          />
          <Button type="primary" disabled={!cart?.count} onClick={() => get("/api/checkout").then(() => setStep(1))}>
            Next
          </Button>
        </>
      ) : (
        <Form layout="vertical" onFinish={() => post("/api/orders")}>
          {["Name", "Email", "Address"].map((label) => (
            <Form.Item key={label} name={label.toLowerCase()} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ))}
          <Button htmlType="submit">Place order</Button>
        </Form>
      )}
    </>
  );
}
function App() {
  const [cart, setCart] = useJson("/api/cart");
  return (
    <HashRouter>
      <header>
        <Link to="/">Rackline</Link>
        <Badge count={cart?.count}>
          <Link to="/cart">Cart</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/sku/:id" element={<Product setCart={setCart} />} />
          <Route path="/cart" element={<Cart cart={cart} />} />
        </Routes>
      </main>
    </HashRouter>
  );
}
mount(<App />);
