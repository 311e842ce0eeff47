import { Button, Input, Modal, Radio } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("zh-CN", { style: "currency", currency: "CNY" }).format;

function Lines({ cart }) {
  return (
    <ul>
      {cart?.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} – {price(line.price * line.quantity)}
        </li>
      ))}
    </ul>
  );
}

function Home() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <Link className="tile" key={p.id} to={`/item/${p.id}`}>
          <img src="/assets/photo.svg" alt="" width="220" />
          <h3>{p.name}</h3>
          {price(p.price)}
        </Link>
      ))}
    </div>
  );
}

function Product({ setCart, setOpen }) {
  const { id } = useParams();
  const [product] = useJson(`/api/products/${id}`);
  const [size, choose] = useState(null);
  const add = async () => {
    setCart(await post("/api/cart/lines", { id, size }));
    setOpen(true);
  };
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" />
      <div>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <p>规格</p>
        <Radio.Group
          optionType="button"
          options={product.options.size}
          value={size}
          onChange={(e) => choose(e.target.value)}
        />
        <p>
          <Button danger type="primary" disabled={!size} onClick={add}>
            加入购物车
          </Button>
        </p>
      </div>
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
            <Input name={name} addonBefore={label} />
          </p>
        ),
      )}
      <Lines cart={cart} />
      <button type="submit">提交订单</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const go = (to) => {
    setOpen(false);
    navigate(to);
  };
  return (
    <>
      <header>
        <Link to="/">大同铜器</Link>
        <Link to="/cart">购物车({cart?.count ?? 0})</Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/item/:id" element={<Product setCart={setCart} setOpen={setOpen} />} />
          <Route path="/checkout" element={<Checkout />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>我的购物车</h1>
                <Lines cart={cart} />
                <Button type="primary" disabled={!cart?.count} onClick={() => go("/checkout")}>
                  去结算
                </Button>
              </>
            }
          />
        </Routes>
      </main>
      <Modal
        open={open}
        title="已成功加入"
        okText="去购物车结算"
        cancelText="继续购物"
        onOk={() => go("/cart")}
        onCancel={() => setOpen(false)}
      />
    </>
  );
}

mount(
  <HashRouter>
    <App />
  </HashRouter>,
);
