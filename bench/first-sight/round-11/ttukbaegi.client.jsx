import { Button, Modal, Select } from "antd";
import { createContext, useContext, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const Store = createContext();
const price = new Intl.NumberFormat("ko-KR", { style: "currency", currency: "KRW" }).format;
const FIELDS = Object.entries({
  email: "E-mail",
  name: "받는 사람",
  street: "주소",
  postcode: "우편번호",
  phone: "휴대전화",
});

function Lines() {
  const { cart } = useContext(Store);
  return cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>총 상품금액: {price(cart.total)}</p>
    </div>
  ) : (
    <p>장바구니가 비어 있습니다</p>
  );
}

function Home() {
  const [all] = useJson("/api/v2/products");
  return (
    <div className="grid">
      {all?.map((p) => (
        <article key={p.id}>
          <Link to={`/goods/${p.id}`}>
            <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const { add, setOpen } = useContext(Store);
  const [v, setV] = useState(null);
  const [p] = useJson(`/api/v2/products/${useParams().id}`);
  return (
    p && (
      <div className="grid">
        <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
        <div id="buy" style={{ width: 420 }}>
          <h1>{p.name}</h1>
          <p>{price(p.price)}</p>
          <Select
            style={{ width: 240 }}
            placeholder="[필수] 옵션 선택"
            onChange={setV}
            value={v}
            options={p.options.size.map((value) => ({ value }))}
          />{" "}
          <Button
            type="primary"
            onClick={() => (v ? add(p.id, { size: v }).then(() => setOpen(true)) : alert("옵션을 선택해 주세요."))}
          >
            장바구니
          </Button>
        </div>
      </div>
    )
  );
}

function Cart() {
  const { cart } = useContext(Store);
  return (
    <>
      <h1>장바구니</h1>
      <Lines />
      {cart?.count > 0 && (
        <div>
          <Link className="btn" to="/order/sheet">
            전체상품주문
          </Link>
        </div>
      )}
    </>
  );
}

function Checkout() {
  const [session] = useJson("/api/v2/checkout");
  const submit = (event) => {
    event.preventDefault();
    post("/api/v2/orders", event.currentTarget).then(() => location.assign("/"));
  };
  return (
    session?.count > 0 && (
      <form onSubmit={submit}>
        <h1>배송 정보</h1>
        {FIELDS.map(([name, label]) => (
          <p key={name}>
            <label>
              {label} <input name={name} required />
            </label>
          </p>
        ))}
        <Lines />
        <button type="submit">결제하기</button>
      </form>
    )
  );
}

function Layout() {
  const { cart, open, setOpen, go } = useContext(Store);
  return (
    <>
      <header>
        <Link to="/">
          <strong>여주 뚝배기</strong>
        </Link>
        <Link to="/basket">
          장바구니 (<span id="count">{cart?.count ?? 0}</span>)
        </Link>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/goods/:id" element={<Product />} />
          <Route path="/basket" element={<Cart />} />
          <Route path="/order/sheet" element={<Checkout />} />
        </Routes>
      </main>
      <Modal
        open={open}
        okText="확인"
        cancelText="취소"
        onCancel={() => setOpen(false)}
        onOk={() => {
          setOpen(false);
          go("/basket");
        }}
      >
        상품을 담았습니다. 장바구니로 이동하시겠습니까?
      </Modal>
    </>
  );
}

function App() {
  const [cart, setCart] = useJson("/api/v2/cart");
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  const add = (id, choices) => post("/api/v2/cart/items", { id, ...choices }).then(setCart);
  return (
    <Store.Provider value={{ cart, setCart, add, open, setOpen, go }}>
      <Layout />
    </Store.Provider>
  );
}

mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
