import { Badge, Button, Card, Form, Input, message, Radio, Spin, Table } from "antd";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Goods({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  async function add(values) {
    setCart(await post("/api/cart/lines", { id: p.id, ...values }));
    message.success("已加入");
  }
  return p ? (
    <Form onFinish={add}>
      <h1>{p.name}</h1>
      <h2>¥{p.price}.00</h2>
      <Form.Item name="spec" label="规格" rules={[{ required: true, message: "请选择规格" }]}>
        <Radio.Group optionType="button" options={p.options.spec} />
      </Form.Item>
      <Button type="primary" danger htmlType="submit">
        加入购物车
      </Button>
    </Form>
  ) : (
    <Spin />
  );
}
function Confirm() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form onFinish={(values) => post("/api/orders", values)}>
        <h1>填写收货信息</h1>
        {Object.entries({ receiver: "收货人", mobile: "手机号码", address: "详细地址" }).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">提交订单</Button>
      </Form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const navigate = useNavigate();
  return (
    <>
      <header>
        <Link to="/">寿山文房</Link>
        <Badge count={cart?.count}>
          <Link to="/cart">购物车</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {products?.map((p) => (
                  <Card
                    key={p.id}
                    hoverable
                    onClick={() => navigate(`/goods/${p.id}`)}
                    cover={<img src="/assets/photo.svg" alt="" width="220" />}
                  >
                    <Card.Meta title={p.name} description={`¥${p.price}.00`} />
                  </Card>
                ))}
              </div>
            }
          />
          <Route path="/goods/:id" element={<Goods setCart={setCart} />} />
          <Route
            path="/cart"
            element={
              <>
                <Table
                  rowKey={(l) => l.id + l.variant}
                  pagination={false}
                  dataSource={cart?.lines}
                  columns={[
                    { title: "商品", dataIndex: "name" },
                    { title: "单价", dataIndex: "price" },
                    { title: "数量", dataIndex: "quantity" },
                  ]}
                />
                <p>合计：¥{cart?.total}</p>
                <Button type="primary" disabled={!cart?.count} onClick={() => navigate("/confirm")}>
                  去结算
                </Button>
              </>
            }
          />
          <Route path="/confirm" element={<Confirm />} />
        </Routes>
      </main>
    </>
  );
}
mount(
  <HashRouter>
    <App />
  </HashRouter>,
);
