import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [farve, setFarve] = useState("");
  const [cart, setCart] = useState();
  async function add() {
    const next = await post("/cart/add", { id: product.id, farve });
    $("#count").textContent = next.count;
    setCart(next);
  }
  return (
    <>
      <Select.Root value={farve} onValueChange={setFarve}>
        <Select.Trigger aria-label="Farve">
          <Select.Value placeholder="Vælg farve" />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content position="popper">
            <Select.Viewport>
              {product.options.farve.map((value) => (
                <Select.Item key={value} value={value}>
                  <Select.ItemText>{value}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>{" "}
      <button type="button" disabled={!farve} onClick={add}>
        Læg i kurv
      </button>
      <Drawer.Root open={Boolean(cart)} onOpenChange={() => setCart()}>
        <Drawer.Portal>
          <Drawer.Overlay />
          <Drawer.Content>
            <Drawer.Title>Lagt i kurven</Drawer.Title>
            <Drawer.Description>
              {product.name}, i alt {cart?.total} kr.
            </Drawer.Description>
            <Drawer.Close>Shop videre</Drawer.Close> <a href="/kassen">Gå til kassen</a>
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
