import { Button, Card, Form, Input, message, Radio, Space, Spin, Table } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const COLUMNS = [
  { title: "商品", dataIndex: "name" },
  { title: "规格", dataIndex: "variant" },
  { title: "单价", dataIndex: "price" },
  { title: "数量", dataIndex: "quantity" },
];

function Goods() {
  const [goods = []] = useJson("/api/goods");
  const go = useNavigate();
  return (
    <Space>
      {goods.map((g) => (
        <Card
          key={g.id}
          hoverable
          onClick={() => go(`/goods/${g.id}`)}
          cover={<img src="/assets/photo.svg" alt={g.name} width="240" />}
        >
          <Card.Meta title={g.name} description={`¥${g.price}.00`} />
        </Card>
      ))}
    </Space>
  );
}

function Detail() {
  const [g] = useJson(`/api/goods/${useParams().id}`);
  const [spec, setSpec] = useState();
  if (!g) return <Spin />;
  const add = () =>
    spec
      ? post("/api/cart/save", { id: g.id, spec }).then(() => message.success("添加成功"))
      : message.warning("请选择规格");
  return (
    <Space align="start" size={40}>
      <img src="/assets/photo.svg" alt="" width="380" />
      <Space direction="vertical">
        <h1>{g.name}</h1>
        <b>¥{g.price}.00</b>规格
        <Radio.Group optionType="button" options={g.options.spec} onChange={(e) => setSpec(e.target.value)} />
        <Button type="primary" danger onClick={add}>
          加入购物车
        </Button>
      </Space>
    </Space>
  );
}

function Cart() {
  const [cart] = useJson("/api/cart/list");
  const go = useNavigate();
  return (
    <>
      <h1>购物车</h1>
      <Table
        rowKey="id"
        loading={!cart}
        columns={COLUMNS}
        dataSource={cart?.lines}
        pagination={false}
        locale={{ emptyText: "购物车是空的" }}
      />
      <p>合计：¥{cart?.total}</p>
      <Button type="primary" disabled={!cart?.count} onClick={() => go("/order/confirm")}>
        去结算
      </Button>
    </>
  );
}

function Confirm() {
  const [cart] = useJson("/api/order/preview");
  if (!cart?.count) return <Spin />;
  return (
    <Form onFinish={(values) => post("/api/order/submit", values)}>
      <h1>填写收货信息</h1>
      {Object.entries({ receiver: "收货人", mobile: "手机号码", address: "详细地址" }).map(([name, label]) => (
        <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
          <Input />
        </Form.Item>
      ))}
      <p>应付：¥{cart.total}</p>
      <Button htmlType="submit">提交订单</Button>
    </Form>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">安吉竹器</Link>
      <Link to="/cart">我的购物车</Link>
    </header>
    <main>
      <Routes>
        <Route index element={<Goods />} />
        <Route path="goods/:id" element={<Detail />} />
        <Route path="cart" element={<Cart />} />
        <Route path="order/confirm" element={<Confirm />} />
      </Routes>
    </main>
  </HashRouter>,
);
