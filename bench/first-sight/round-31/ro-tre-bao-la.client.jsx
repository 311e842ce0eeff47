import { Badge, Button, Card, Flex, Form, Input, message, Radio, Steps, Table } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const dong = (amount) => `${amount.toLocaleString("vi")}₫`;

function Detail({ setCart }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [size, setSize] = useState();
  const navigate = useNavigate();
  async function add(then) {
    if (!size) return message.warning("Vui lòng chọn kích thước");
    setCart(await post("/api/cart/items", { id, size }));
    then();
  }
  return (
    product && (
      <>
        <h1>{product.name}</h1>
        <h2>{dong(product.price)}</h2>
        <p>Kích thước</p>
        <Radio.Group
          optionType="button"
          options={product.options.size}
          onChange={(event) => setSize(event.target.value)}
        />
        <Flex gap={12} style={{ marginTop: 20 }}>
          <Button onClick={() => add(() => message.success("Đã thêm vào giỏ hàng"))}>Thêm vào giỏ</Button>
          <Button type="primary" danger onClick={() => add(() => navigate("/gio-hang"))}>
            Mua ngay
          </Button>
        </Flex>
      </>
    )
  );
}

function Cart({ cart }) {
  const [step, setStep] = useState(0);
  return (
    <>
      <Steps current={step} items={[{ title: "Giỏ hàng" }, { title: "Giao hàng" }, { title: "Hoàn tất" }]} />
      {step === 0 && (
        <>
          <Table
            rowKey="variant"
            pagination={false}
            dataSource={cart?.lines}
            columns={[
              { title: "Sản phẩm", dataIndex: "name" },
              { title: "Số lượng", dataIndex: "quantity" },
              { title: "Giá", dataIndex: "price", render: dong },
            ]}
          />
          <Button type="primary" disabled={!cart?.count} onClick={() => get("/api/checkout").then(() => setStep(1))}>
            Tiến hành đặt hàng
          </Button>
        </>
      )}
      {step === 1 && (
        <Form layout="vertical" onFinish={(values) => post("/api/orders", values).then(() => setStep(2))}>
          {Object.entries({ name: "Họ và tên", phone: "Số điện thoại", address: "Địa chỉ" }).map(([name, label]) => (
            <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
              <Input />
            </Form.Item>
          ))}
          <Button htmlType="submit">Đặt hàng</Button>
        </Form>
      )}
    </>
  );
}

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const navigate = useNavigate();
  const list = (
    <Flex gap={20} wrap>
      {products?.map((product) => (
        <Card
          key={product.id}
          hoverable
          onClick={() => navigate(`/san-pham/${product.id}`)}
          cover={<img src="/assets/photo.svg" height="200" alt={product.name} />}
        >
          <Card.Meta title={product.name} description={dong(product.price)} />
        </Card>
      ))}
    </Flex>
  );
  return (
    <>
      <header>
        <Link to="/">Mây Tre Bao La</Link>
        <Badge count={cart?.count}>
          <Button onClick={() => navigate("/gio-hang")}>Giỏ hàng</Button>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={list} />
          <Route path="/san-pham/:id" element={<Detail setCart={setCart} />} />
          <Route path="/gio-hang" element={<Cart cart={cart} />} />
        </Routes>
      </main>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
