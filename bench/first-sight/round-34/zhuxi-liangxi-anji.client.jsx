import { Badge, Button, Drawer, Input, InputNumber, message, Radio } from "antd";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/api/products");
  return (
    <>
      <h1>夏日好物</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>¥{p.price}
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [spec, setSpec] = useState();
  const [quantity, setQuantity] = useState(1);
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>¥{product.price}</p>
        <div>
          规格{" "}
          <Radio.Group
            optionType="button"
            options={product.options.spec}
            value={spec}
            onChange={(event) => setSpec(event.target.value)}
          />
        </div>
        <div style={{ margin: "16px 0" }}>
          数量 <InputNumber min={1} value={quantity} onChange={setQuantity} />
        </div>
        <Button
          type="primary"
          danger
          onClick={() =>
            spec ? post("/api/cart/lines", { id, spec, quantity }).then(onAdded) : message.warning("请选择规格")
          }
        >
          加入购物车
        </Button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>填写收货信息</h1>
      {Object.entries({ name: "收货人", phone: "手机号码", address: "详细地址", email: "邮箱" }).map(
        ([name, label]) => (
          <p key={name}>
            <Input name={name} placeholder={label} />
          </p>
        ),
      )}
      <Button htmlType="submit">提交订单</Button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    message.success("添加成功");
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">安吉竹席</Link>
        <Badge count={cart?.count}>
          <Button onClick={() => setOpen(true)}>购物车</Button>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Drawer title="我的购物车" open={open} onClose={() => setOpen(false)}>
        {cart?.lines.map((line) => (
          <p key={line.id + line.variant}>
            {line.name} {line.variant} × {line.quantity}
          </p>
        ))}
        <Button type="primary" disabled={!cart?.count} onClick={checkout}>
          去结算
        </Button>
      </Drawer>
    </>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
