import { Button, Card, Form, Input, message, Radio, Table } from "antd";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [products = []] = useJson("/mall/products");
  const navigate = useNavigate();
  return (
    <div className="grid">
      {products.map((product) => (
        <Card
          key={product.id}
          hoverable
          style={{ width: 230 }}
          cover={<img src="/assets/photo.svg" alt={product.name} />}
          onClick={() => navigate(`/item/${product.id}`)}
        >
          <Card.Meta title={product.name} description={`¥${product.price}.00`} />
        </Card>
      ))}
    </div>
  );
}

function Item() {
  const { id } = useParams();
  const [product] = useJson(`/mall/products/${id}`);
  const add = (values) => post("/mall/cart/lines", { id, ...values }).then(() => message.success("已加入购物车"));
  return (
    product && (
      <Form onFinish={add}>
        <h1>{product.name}</h1>
        <p>¥{product.price}.00</p>
        <Form.Item name="pack" label="包装" rules={[{ required: true, message: "请选择包装" }]}>
          <Radio.Group optionType="button" options={product.options.pack} />
        </Form.Item>
        <Button type="primary" danger htmlType="submit">
          加入购物车
        </Button>
      </Form>
    )
  );
}

function Cart() {
  const [cart] = useJson("/mall/cart");
  const navigate = useNavigate();
  return (
    <>
      <h1>我的购物车</h1>
      <Table
        loading={!cart}
        pagination={false}
        rowKey={(line) => line.id + line.variant}
        dataSource={cart?.lines}
        columns={[
          { title: "商品", dataIndex: "name" },
          { title: "单价", dataIndex: "price" },
          { title: "数量", dataIndex: "quantity" },
        ]}
      />
      <p>合计：¥{cart?.total}</p>
      <Button type="primary" disabled={!cart?.count} onClick={() => navigate("/order/confirm")}>
        去结算
      </Button>
    </>
  );
}

function Confirm() {
  const [cart] = useJson("/mall/checkout");
  return (
    cart?.count > 0 && (
      <Form layout="vertical" onFinish={(values) => post("/mall/orders", values)}>
        <h1>填写收货信息</h1>
        {[
          ["name", "收货人"],
          ["phone", "手机号码"],
          ["address", "详细地址"],
        ].map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">提交订单</Button>
      </Form>
    )
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">南通算盘坊</Link>
      <Link to="/cart">购物车</Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/item/:id" element={<Item />} />
        <Route path="/cart" element={<Cart />} />
        <Route path="/order/confirm" element={<Confirm />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
