import { Button, Card, Form, Input, Modal, message, Select, Space, Table } from "antd";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const won = (n) => `${n.toLocaleString("ko")}원`;
function Goods() {
  const [goods = []] = useJson("/api/v2/goods");
  const [color, setColor] = useState();
  const item = goods.find((g) => g.id === new URLSearchParams(location.search).get("goodsNo"));
  async function add() {
    if (!color) return message.warning("필수 옵션을 선택해 주세요.");
    await post("/api/v2/basket/goods", { id: item.id, color });
    Modal.confirm({
      title: "상품이 장바구니에 담겼습니다.",
      okText: "장바구니 이동",
      cancelText: "계속 쇼핑",
      onOk: () => location.assign("/order/basket"),
    });
  }
  if (!item)
    return (
      <Space>
        {goods.map((g) => (
          <a key={g.id} href={`/goods/view?goodsNo=${g.id}`}>
            <Card cover={<img src="/assets/photo.svg" height="240" alt="" />}>
              <Card.Meta title={g.name} description={won(g.price)} />
            </Card>
          </a>
        ))}
      </Space>
    );
  return (
    <Space direction="vertical">
      <h1>{item.name}</h1>
      <b>판매가 {won(item.price)}</b>
      <Select
        style={{ width: 300 }}
        placeholder="[필수] 색상 선택"
        onChange={setColor}
        options={item.options.color.map((value) => ({ value }))}
      />
      <Button size="large" onClick={add}>
        장바구니 담기
      </Button>
    </Space>
  );
}
function Basket() {
  const [basket] = useJson("/api/v2/basket");
  return (
    <>
      <h1>장바구니</h1>
      <Table
        rowKey="variant"
        pagination={false}
        dataSource={basket?.lines}
        columns={[
          { title: "상품정보", dataIndex: "name" },
          { title: "수량", dataIndex: "quantity" },
          { title: "금액", dataIndex: "price", render: won },
        ]}
      />
      <Button type="primary" disabled={!basket?.count} href="/order/form">
        비회원 주문
      </Button>
    </>
  );
}
function Sheet() {
  const [sheet] = useJson("/api/v2/order-sheet");
  return (
    sheet?.count > 0 && (
      <Form onFinish={() => post("/api/v2/payments")}>
        <h1>주문서 작성</h1>
        {Object.entries({ receiver: "받는 사람", address: "주소", phone: "휴대전화" }).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Button htmlType="submit">{won(sheet.total)} 결제하기</Button>
      </Form>
    )
  );
}
const View = { "/order/basket": Basket, "/order/form": Sheet }[location.pathname] ?? Goods;
mount(
  <>
    <header>
      <a href="/">방석공방</a>
      <a href="/order/basket">장바구니</a>
    </header>
    <main>
      <View />
    </main>
  </>,
);
