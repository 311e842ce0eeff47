import { Badge, Button, Card, Form, Input, InputNumber, message, Radio, Space, Table } from "antd";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [products = []] = useJson("/mall/products");
  const go = useNavigate();
  return (
    <Space wrap>
      {products.map((p) => (
        <Card
          key={p.id}
          hoverable
          onClick={() => go(`/goods/${p.id}`)}
          cover={<img src="/assets/photo.svg" alt="" width="240" height="240" />}
        >
          <Card.Meta title={p.name} description={`¥${p.price}`} />
        </Card>
      ))}
    </Space>
  );
}

function Goods({ setCart }) {
  const [p] = useJson(`/mall/products/${useParams().id}`);
  if (!p) return null;
  return (
    <Space align="start" size={40} wrap>
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <Form
        initialValues={{ quantity: 1 }}
        onFinish={async (values) => {
          setCart(await post("/mall/cart/items", { id: p.id, ...values }));
          message.success("添加成功");
        }}
      >
        <h1>{p.name}</h1>
        <h2>¥{p.price}</h2>
        <Form.Item name="spec" label="规格" rules={[{ required: true, message: "请选择规格" }]}>
          <Radio.Group optionType="button" options={p.options.spec} />
        </Form.Item>
        <Form.Item name="quantity" label="数量">
          <InputNumber min={1} />
        </Form.Item>
        <Button danger type="primary" htmlType="submit">
          加入购物车
        </Button>
      </Form>
    </Space>
  );
}

function Cart({ cart }) {
  const go = useNavigate();
  return (
    <>
      <h1>购物车</h1>
      <Table
        rowKey="variant"
        pagination={false}
        dataSource={cart?.lines}
        columns={[
          { title: "商品", dataIndex: "name" },
          { title: "单价", dataIndex: "price" },
          { title: "数量", dataIndex: "quantity" },
        ]}
      />
      <p>合计：¥{cart?.total}</p>
      <Button type="primary" disabled={!cart?.count} onClick={() => go("/order/confirm")}>
        去结算
      </Button>
    </>
  );
}

function Confirm() {
  const [cart] = useJson("/mall/checkout");
  return cart?.count ? (
    <Form onFinish={() => post("/mall/orders")}>
      <h1>填写收货信息</h1>
      {Object.entries({ name: "收货人", phone: "手机号", address: "详细地址" }).map(([name, label]) => (
        <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
          <Input />
        </Form.Item>
      ))}
      <Button htmlType="submit" type="primary">
        提交订单
      </Button>
    </Form>
  ) : null;
}

function App() {
  const [cart, setCart] = useJson("/mall/cart");
  return (
    <HashRouter>
      <header>
        <Link to="/">保山云子坊</Link>
        <Badge count={cart?.count}>
          <Link to="/cart">购物车</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/goods/:id" element={<Goods setCart={setCart} />} />
          <Route path="/cart" element={<Cart cart={cart} />} />
          <Route path="/order/confirm" element={<Confirm />} />
        </Routes>
      </main>
    </HashRouter>
  );
}

mount(<App />);
