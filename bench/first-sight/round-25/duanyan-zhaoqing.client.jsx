import { Badge, Button, Card, Form, Input, message, Radio, Table } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [goods] = useJson("/api/goods");
  const go = useNavigate();
  return (
    <div className="grid">
      {goods?.map((p) => (
        <Card
          key={p.id}
          hoverable
          style={{ width: 220 }}
          cover={<img src="/assets/photo.svg" alt={p.name} />}
          onClick={() => go(`/goods/${p.id}`)}
        >
          <Card.Meta title={p.name} description={`¥${p.price}.00`} />
        </Card>
      ))}
    </div>
  );
}
function Goods({ onAdd }) {
  const { id } = useParams();
  const [p] = useJson(`/api/goods/${id}`);
  const [pack, setPack] = useState();
  async function add() {
    if (!pack) return message.warning("请选择规格");
    onAdd(await post("/api/cart/add", { id, pack }));
    message.success("已加入");
  }
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <p>¥{p.price}.00</p>
        <div>
          包装：
          <Radio.Group optionType="button" options={p.options.pack} onChange={(e) => setPack(e.target.value)} />
        </div>
        <p>
          <Button type="primary" danger onClick={add}>
            加入购物车
          </Button>
        </p>
      </>
    )
  );
}
function Cart({ cart }) {
  const go = useNavigate();
  return (
    <>
      <Table
        rowKey="id"
        pagination={false}
        dataSource={cart?.lines}
        columns={[
          { title: "商品", dataIndex: "name" },
          { title: "单价", dataIndex: "price" },
          { title: "数量", dataIndex: "quantity" },
        ]}
      />
      <p>合计：¥{cart?.total}</p>
      <Button type="primary" disabled={!cart?.count} onClick={() => go("/trade")}>
        去结算
      </Button>
    </>
  );
}
function Trade() {
  const [cart] = useJson("/api/trade");
  return (
    cart?.count > 0 && (
      <Form onFinish={(v) => post("/api/trade/submit", v)}>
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
  const [cart, setCart] = useJson("/api/cart/list");
  return (
    <HashRouter>
      <header>
        <Link to="/">肇庆端砚坊</Link>
        <Badge count={cart?.count}>
          <Link to="/cart">购物车</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/goods/:id" element={<Goods onAdd={setCart} />} />
          <Route path="/cart" element={<Cart cart={cart} />} />
          <Route path="/trade" element={<Trade />} />
        </Routes>
      </main>
    </HashRouter>
  );
}
mount(<App />);
