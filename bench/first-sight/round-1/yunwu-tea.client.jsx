import {
  Badge,
  Button,
  Card,
  Form,
  Input,
  InputNumber,
  Layout,
  Menu,
  message,
  Radio,
  Select,
  Space,
  Spin,
  Table,
} from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [goods] = useJson("/mall/goods");
  return (
    <Space>
      {goods?.map((item) => (
        <Link key={item.id} to={`/goods/${item.id}`}>
          <Card hoverable cover={<img alt="" src="/assets/photo.svg" width={240} />}>
            <Card.Meta title={item.name} description={`¥${item.price}`} />
          </Card>
        </Link>
      ))}
    </Space>
  );
}

function Detail({ setCart }) {
  const [item] = useJson(`/mall/goods/${useParams().id}`);
  if (!item) return <Spin />;
  const add = async (values) => {
    setCart(await post("/mall/cart/save", { id: item.id, ...values }));
    message.success("添加成功");
  };
  return (
    <Card>
      <h2>{item.name}</h2>
      <p>
        售价 <b>¥{item.price}.00</b> 月销 320
      </p>
      <Form onFinish={add} initialValues={{ quantity: 1 }} style={{ width: 420 }}>
        <Form.Item label="净含量" name="weight" rules={[{ required: true, message: "请选择净含量" }]}>
          <Radio.Group
            optionType="button"
            options={item.options.weight.map((value) => ({
              value,
              label: value,
              disabled: item.soldOut.includes(value),
            }))}
          />
        </Form.Item>
        <Form.Item label="包装" name="pack" rules={[{ required: true, message: "请选择包装" }]}>
          <Select placeholder="请选择" options={item.options.pack.map((value) => ({ value }))} />
        </Form.Item>
        <Form.Item label="数量" name="quantity">
          <InputNumber min={1} />
        </Form.Item>
        <Space>
          <Button type="primary" danger htmlType="submit">
            加入购物车
          </Button>
          <Button>收藏</Button>
        </Space>
      </Form>
    </Card>
  );
}

function Cart() {
  const [cart] = useJson("/mall/cart/list");
  const [ticked, setTicked] = useState();
  const go = useNavigate();
  if (!cart) return <Spin />;
  const keys = ticked ?? cart.lines.map((line) => line.id);
  const columns = Object.entries({ name: "商品", variant: "规格", price: "单价", quantity: "数量" }).map(
    ([dataIndex, title]) => ({ dataIndex, title }),
  );
  return (
    <>
      <Table
        rowKey="id"
        pagination={false}
        locale={{ emptyText: "购物车空空如也" }}
        dataSource={cart.lines}
        columns={columns}
        rowSelection={{ selectedRowKeys: keys, onChange: setTicked }}
      />
      <p>合计：¥{cart.total}.00</p>
      <Button type="primary" disabled={!keys.length} onClick={() => go("/trade")}>
        结算
      </Button>
    </>
  );
}

function Trade() {
  const [cart] = useJson("/mall/trade/preview");
  if (!cart?.count) return null;
  return (
    <Card title="填写收货信息">
      <Form onFinish={() => post("/mall/trade/create")}>
        {Object.entries({ receiver: "收货人", mobile: "手机号码", detail: "详细地址" }).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} required>
            <Input />
          </Form.Item>
        ))}
        <p>应付：¥{cart.total}.00</p>
        <Button type="primary" htmlType="submit">
          提交订单
        </Button>
      </Form>
    </Card>
  );
}

function App() {
  const [cart, setCart] = useJson("/mall/cart/list");
  const go = useNavigate();
  return (
    <Layout>
      <Menu
        mode="horizontal"
        onClick={({ key }) => go(key)}
        items={[
          { key: "/", label: "首页" },
          { key: "/goods", label: "全部商品" },
          {
            key: "/cart",
            label: (
              <Badge count={cart?.count} offset={[12, 0]}>
                购物车
              </Badge>
            ),
          },
        ]}
      />
      <Layout.Content style={{ padding: 40 }}>
        <Routes>
          <Route path="/" element={<h1>云雾茶庄 · 一叶知春</h1>} />
          <Route path="/goods" element={<List />} />
          <Route path="/goods/:id" element={<Detail setCart={setCart} />} />
          <Route path="/cart" element={<Cart />} />
          <Route path="/trade" element={<Trade />} />
        </Routes>
      </Layout.Content>
    </Layout>
  );
}
mount(
  <HashRouter>
    <App />
  </HashRouter>,
);
