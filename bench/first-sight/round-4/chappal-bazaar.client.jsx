import { Button, Segmented } from "antd";
import { useState } from "react";
import { $ } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy() {
  const [size, setSize] = useState("UK 7");
  return (
    <>
      <input type="hidden" name="size" value={size} />
      <Segmented options={["UK 7", "UK 8"]} value={size} onChange={setSize} />
      <p>Inclusive of all taxes. COD available.</p>
      <Button type="primary" htmlType="submit">
        BUY NOW
      </Button>
    </>
  );
}
if ($("#app")) mount(<Buy />);
