import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ id }) {
  const [lid, setLid] = useState("");
  const [cart, setCart] = useState();
  return (
    <>
      <Select.Root value={lid} onValueChange={setLid}>
        <Select.Trigger aria-label="Lid">
          <Select.Value placeholder="Pick a lid" />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content position="popper">
            {["Cork", "Glass"].map((v) => (
              <Select.Item key={v} value={v}>
                <Select.ItemText>{v}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Content>
        </Select.Portal>
      </Select.Root>
      <button type="button" disabled={!lid} onClick={() => post("/cart/add", { id, lid }).then(setCart)}>
        Add to basket
      </button>
      <Drawer.Root open={!!cart} onClose={() => setCart()}>
        <Drawer.Portal>
          <Drawer.Content className="sheet">
            <Drawer.Title>Basket</Drawer.Title>
            <Drawer.Description>{cart?.lines[0].name}</Drawer.Description>
            <a href="/checkout">Check out securely</a>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
if ($("#app")) mount(<Buy id={$("#app").dataset.id} />);
