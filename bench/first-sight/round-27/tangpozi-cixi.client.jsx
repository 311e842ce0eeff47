import { Badge, Button, InputNumber, message, Radio, Space } from "antd";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("zh-CN", { style: "currency", currency: "CNY" }).format;
const FIELDS = { email: "邮箱", name: "收货人", address: "详细地址", phone: "手机号码" };

function Catalog() {
  const [products = []] = useJson("/mall/products");
  return (
    <>
      <h1>慈溪汤婆子</h1>
      <div className="grid">
        {products.map((product) => (
          <article key={product.id}>
            <Link to={`/goods/${product.id}`}>
              <img src="/assets/photo.svg" alt="" width="220" height="220" />
              <h3>{product.name}</h3>
            </Link>
            {price(product.price)}
          </article>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/mall/products/${id}`);
  const [size, setSize] = useState();
  const [quantity, setQuantity] = useState(1);
  if (!product) return <progress />;
  const add = (choices) => post("/mall/cart/items", { id, ...choices }).then(onAdded);
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={product.name} width="340" height="340" />
      <div style={{ width: 320 }}>
        <h1>{product.name}</h1>
        <p>{price(product.price)}</p>
        <Space direction="vertical">
          <div>
            规格：
            <Radio.Group
              optionType="button"
              options={product.options.size}
              value={size}
              onChange={(event) => setSize(event.target.value)}
            />
          </div>
          <div>
            数量：
            <InputNumber min={1} value={quantity} onChange={setQuantity} />
          </div>
          <Button
            type="primary"
            danger
            onClick={() => (size ? add({ size, quantity }) : message.warning("请选择规格"))}
          >
            加入购物车
          </Button>
        </Space>
      </div>
    </div>
  );
}

function Lines({ cart }) {
  if (cart.count === 0) return <p>购物车还是空的</p>;
  return (
    <ul>
      {cart.lines.map((line) => (
        <li key={line.id + line.variant}>
          {line.name} {line.variant} × {line.quantity} <b>{price(line.price * line.quantity)}</b>
        </li>
      ))}
    </ul>
  );
}

function Checkout() {
  const [cart] = useJson("/mall/checkout");
  const [order, setOrder] = useState();
  if (!cart) return <progress />;
  if (order) return <h1>✓ #{order.number}</h1>;
  if (cart.count === 0) return <Lines cart={cart} />;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/mall/orders").then(setOrder);
      }}
    >
      <h1>填写收货信息</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required style={{ border: "1px solid #999" }} />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">提交订单</button>
    </form>
  );
}

function App() {
  const navigate = useNavigate();
  const [cart = { count: 0, lines: [] }, setCart] = useJson("/mall/cart");
  const checkout = () => {
    navigate("/checkout");
  };
  const added = (next) => {
    setCart(next);
    message.success("已加入购物车");
  };
  return (
    <>
      <header>
        <Link to="/">慈溪汤婆子</Link>
        <Badge count={cart.count}>
          <Link to="/cart">购物车</Link>
        </Badge>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Catalog />} />
          <Route path="/goods/:id" element={<Product onAdded={added} />} />
          <Route
            path="/cart"
            element={
              <>
                <h1>我的购物车</h1>
                <Lines cart={cart} />
                <Button type="primary" disabled={!cart.count} onClick={checkout}>
                  去结算
                </Button>
              </>
            }
          />
          <Route path="/checkout" element={<Checkout />} />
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
