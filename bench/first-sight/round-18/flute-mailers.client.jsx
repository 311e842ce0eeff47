import { Button, Form, Input, InputNumber, message, Space, Table, Tabs } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Adder({ id, onCart }) {
  const [quantity, setQuantity] = useState(25);
  const add = () =>
    post("/b2b/cart/lines", { id, quantity }).then(
      (cart) => {
        onCart(cart);
        message.success("Added to cart");
      },
      () => message.error("Minimum is 25"),
    );
  return (
    <Space>
      <InputNumber aria-label="Quantity" min={25} step={25} value={quantity} onChange={setQuantity} />
      <Button type="primary" onClick={add}>
        Add
      </Button>
    </Space>
  );
}
function Flute() {
  const [skus] = useJson("/b2b/skus");
  const [cart, setCart] = useJson("/b2b/cart");
  const [checkout, setCheckout] = useState();
  const columns = [
    { title: "Item", dataIndex: "name" },
    { title: "Each", dataIndex: "price", render: (price) => `$${price}` },
  ];
  if (checkout)
    return (
      <Form layout="vertical" onFinish={(values) => post("/b2b/orders", values)}>
        <h2>Ship to</h2>
        {["Company", "Email", "Address"].map((label) => (
          <Form.Item key={label} label={label} name={label.toLowerCase()} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">Submit order</Button>
      </Form>
    );
  return (
    <Tabs
      items={[
        {
          key: "skus",
          label: "Mailers",
          children: (
            <Table
              rowKey="id"
              pagination={false}
              dataSource={skus}
              columns={[
                ...columns,
                { title: "Quantity (min. 25)", render: ({ id }) => <Adder id={id} onCart={setCart} /> },
              ]}
            />
          ),
        },
        {
          key: "cart",
          label: `Cart (${cart?.count ?? 0})`,
          children: (
            <>
              <Table
                rowKey="id"
                pagination={false}
                dataSource={cart?.lines}
                columns={[...columns, { title: "Qty", dataIndex: "quantity" }]}
              />
              <Button type="primary" disabled={!cart?.count} onClick={() => get("/b2b/checkout").then(setCheckout)}>
                Proceed to checkout
              </Button>
            </>
          ),
        },
      ]}
    />
  );
}
mount(
  <main>
    <h1>Flute Packaging</h1>
    <Flute />
  </main>,
);
