import { Button, Card, Form, Input, List, Modal, message, Select, Space } from "antd";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const won = (n) => `${n.toLocaleString("ko")}원`;
function Main() {
  const [items = []] = useJson("/exec/front/product");
  return (
    <Space>
      {items.map((p) => (
        <a key={p.id} href={`/product/detail.html?product_no=${p.id}`}>
          <Card cover={<img src="/assets/photo.svg" alt="" height={220} />}>
            <Card.Meta title={p.name} description={won(p.price)} />
          </Card>
        </a>
      ))}
    </Space>
  );
}
function Detail() {
  const [p] = useJson(`/exec/front/product/${new URLSearchParams(location.search).get("product_no")}`);
  const [color, setColor] = useState();
  const add = async () => {
    if (!color) return message.warning("필수 옵션을 선택해주세요.");
    await post("/exec/front/order/basket", { id: p.id, color });
    Modal.confirm({
      title: "장바구니에 상품이 담겼습니다.",
      okText: "장바구니 이동",
      cancelText: "쇼핑계속하기",
      onOk: () => location.assign("/order/basket.html"),
    });
  };
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <p>판매가 {won(p.price)}</p>
        <Space>
          <Select
            style={{ width: 280 }}
            placeholder="- [필수] 옵션을 선택해 주세요 -"
            options={p.options.color.map((value) => ({ value }))}
            onChange={setColor}
          />
          <Button type="primary" onClick={add}>
            장바구니 담기
          </Button>
        </Space>
      </>
    )
  );
}
function Basket() {
  const [cart] = useJson("/exec/front/basket");
  const [asking, setAsking] = useState(false);
  return (
    cart && (
      <>
        <h1>장바구니</h1>
        <List
          dataSource={cart.lines}
          renderItem={(l) => (
            <List.Item>
              {l.name} [{l.variant}] {l.quantity}개 {won(l.price)}
            </List.Item>
          )}
        />
        <Button type="primary" disabled={!cart.count} onClick={() => setAsking(true)}>
          전체상품주문
        </Button>
        <Modal open={asking} title="로그인하지 않으셨습니다" footer={null} onCancel={() => setAsking(false)}>
          <p>비회원도 상품을 주문하실 수 있습니다.</p>
          <Button href="/order/orderform.html">비회원 구매</Button>
        </Modal>
      </>
    )
  );
}
function OrderForm() {
  const [cart] = useJson("/exec/front/order/form");
  return (
    cart?.count > 0 && (
      <Form onFinish={(v) => post("/exec/front/order/pay", v)}>
        <h1>주문/결제</h1>
        <Form.Item name="receiver" label="받는사람">
          <Input />
        </Form.Item>
        <Form.Item name="address" label="주소">
          <Input />
        </Form.Item>
        <Form.Item name="phone" label="휴대전화">
          <Input />
        </Form.Item>
        <Button htmlType="submit">{won(cart.total)} 결제하기</Button>
      </Form>
    )
  );
}
const Screen =
  { "/product/detail.html": Detail, "/order/basket.html": Basket, "/order/orderform.html": OrderForm }[
    location.pathname
  ] ?? Main;
mount(
  <div style={{ padding: 32 }}>
    <nav style={{ marginBottom: 24 }}>
      <a href="/">달빛공방</a> | <a href="/order/basket.html">장바구니</a>
    </nav>
    <Screen />
  </div>,
);
