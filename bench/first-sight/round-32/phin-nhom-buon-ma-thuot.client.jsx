import { Badge, Button, Card, Flex, Form, Input, message, Select, Table } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const dong = (n) => `${n.toLocaleString("vi")}₫`;

function Home() {
  const [products = []] = useJson("/api/products");
  const go = useNavigate();
  return (
    <Flex wrap gap={20}>
      {products.map((p) => (
        <Card
          hoverable
          key={p.id}
          onClick={() => go(`/san-pham/${p.id}`)}
          cover={<img src="/assets/photo.svg" alt={p.name} width="220" height="220" />}
        >
          <Card.Meta title={p.name} description={dong(p.price)} />
        </Card>
      ))}
    </Flex>
  );
}

function Product({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [co, setCo] = useState();
  const go = useNavigate();
  async function add(now) {
    if (!co) return message.warning("Vui lòng chọn dung tích");
    setCart(await post("/api/cart/items", { id: p.id, co }));
    return now ? go("/thanh-toan") : message.success("Đã thêm sản phẩm");
  }
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <p>{dong(p.price)}</p>
        <Flex wrap gap={12}>
          <Select
            placeholder="Chọn dung tích"
            style={{ width: 180 }}
            onChange={setCo}
            options={p.options.co.map((value) => ({ value }))}
          />
          <Button onClick={() => add(false)}>Thêm vào giỏ</Button>
          <Button type="primary" danger onClick={() => add(true)}>
            Mua ngay
          </Button>
        </Flex>
      </>
    )
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form layout="vertical" onFinish={(v) => post("/api/orders", v)}>
        <h1>Thông tin giao hàng</h1>
        {Object.entries({ name: "Họ và tên", phone: "Số điện thoại", address: "Địa chỉ" }).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">Đặt hàng</Button>
      </Form>
    )
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const go = useNavigate();
  return (
    <div style={{ padding: 32, fontFamily: "sans-serif" }}>
      <Flex justify="space-between" style={{ marginBottom: 24 }}>
        <Link to="/">Phin Ban Mê</Link>
        <Badge count={cart?.count}>
          <Button onClick={() => go("/gio-hang")}>Giỏ hàng</Button>
        </Badge>
      </Flex>
      <Routes>
        <Route path="/" element={<Home />} />
        <Route path="/san-pham/:id" element={<Product setCart={setCart} />} />
        <Route
          path="/gio-hang"
          element={
            <>
              <Table
                rowKey="id"
                pagination={false}
                dataSource={cart?.lines}
                columns={[
                  { title: "Sản phẩm", dataIndex: "name" },
                  { title: "Số lượng", dataIndex: "quantity" },
                  { title: "Đơn giá", dataIndex: "price", render: dong },
                ]}
              />
              <Button type="primary" disabled={!cart?.count} onClick={() => go("/thanh-toan")}>
                Mua hàng ({cart?.count})
              </Button>
            </>
          }
        />
        <Route path="/thanh-toan" element={<Checkout />} />
      </Routes>
    </div>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
