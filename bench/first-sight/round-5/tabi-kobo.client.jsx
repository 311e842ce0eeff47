import { Button, Form, message, Select } from "antd";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

async function add(values) {
  const cart = await post("/cart/add", { id: $("#app").dataset.id, ...values });
  $("#count").textContent = cart.count;
  message.success("カートに追加しました");
}
if ($("#app"))
  mount(
    <Form onFinish={add}>
      <Form.Item name="size" label="サイズ" rules={[{ required: true, message: "サイズを選択してください" }]}>
        <Select placeholder="選択してください" options={[{ value: "23cm" }, { value: "25cm" }]} />
      </Form.Item>
      <Button type="primary" htmlType="submit">
        買い物かごに入れる
      </Button>
    </Form>,
  );
