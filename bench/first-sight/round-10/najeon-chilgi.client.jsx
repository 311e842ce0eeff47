import { useState } from "react";
import Modal from "react-modal";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const price = new Intl.NumberFormat("ko-KR", { style: "currency", currency: "KRW" }).format;
const FIELDS = { email: "E-mail", name: "받는 사람", street: "주소", postcode: "우편번호", phone: "휴대전화" };

function List() {
  const [products] = useJson("/api/products");
  return (
    <div className="grid">
      {products?.map((p) => (
        <article key={p.id}>
          <Link to={`/item/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            <h3>{p.name}</h3>
          </Link>
          {price(p.price)}
        </article>
      ))}
    </div>
  );
}

function Product() {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [open, setOpen] = useState(false);
  const go = useNavigate();
  if (!p) return null;
  const add = () => post("/api/cart/items", { id: p.id, quantity: 1 });
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <div style={{ width: 400 }}>
        <h1>{p.name}</h1>
        <p>{price(p.price)}</p>
        <button type="button" id="add" onClick={() => add().then(() => setOpen(true))}>
          장바구니
        </button>
        <button type="button">관심상품</button>
        <Modal
          isOpen={open}
          appElement={document.getElementById("app")}
          onRequestClose={() => setOpen(false)}
          style={{ content: { inset: "30%" } }}
        >
          <p>장바구니에 상품이 담겼습니다.</p>
          <button type="button" onClick={() => setOpen(false)}>
            쇼핑 계속하기
          </button>
          <button type="button" id="ok" onClick={() => go("/basket")}>
            장바구니 이동
          </button>
        </Modal>
      </div>
    </div>
  );
}

const Lines = ({ cart }) => (
  <div>
    {cart.lines.map((line) => (
      <p key={line.id + line.variant}>
        {line.name} {line.variant} × {line.quantity}
      </p>
    ))}
    <p>총 상품금액: {price(cart.total)}</p>
  </div>
);

function Cart() {
  const [cart] = useJson("/api/cart");
  if (!cart) return null;
  if (!cart.count) return <p>장바구니가 비어 있습니다</p>;
  return (
    <>
      <h1>장바구니</h1>
      <Lines cart={cart} />
      <Link id="next" to="/order/address">
        전체상품주문
      </Link>
    </>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  const [done, setDone] = useState(false);
  if (!cart) return <progress />;
  if (done) return <h1>✓ #1001</h1>;
  if (!cart.count) return <p>장바구니가 비어 있습니다</p>;
  const send = (event) => {
    event.preventDefault();
    post("/api/orders", event.target).then(() => setDone(true));
  };
  return (
    <form onSubmit={send}>
      <h1>배송 정보</h1>
      {Object.entries(FIELDS).map(([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} required />
          </label>
        </p>
      ))}
      <Lines cart={cart} />
      <button type="submit">결제하기</button>
    </form>
  );
}

mount(
  <HashRouter>
    <header>
      <Link to="/">
        <b>통영 나전칠기</b>
      </Link>
      <Link to="/">전체상품</Link>
      <Link id="cart-link" to="/basket">
        장바구니
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<List />} />
        <Route path="/item/:id" element={<Product />} />
        <Route path="/basket" element={<Cart />} />
        <Route path="/order/address" element={<Checkout />} />
        <Route path="/thanks" element={<h1>✓ #1001</h1>} />
      </Routes>
    </main>
  </HashRouter>,
);
