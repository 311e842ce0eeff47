import { useState } from "react";
import {
  Button,
  ComboBox,
  Input,
  Label,
  Link,
  ListBox,
  ListBoxItem,
  Popover,
  Tag,
  TagGroup,
  TagList,
} from "react-aria-components";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [nib, setNib] = useState();
  const [ink, setInk] = useState(null);
  const [note, setNote] = useState();
  async function add() {
    if (!nib || !ink) return setNote("Choose a nib and a cartridge first.");
    $("#count").textContent = (await post("/basket/lines", { id: product.id, nib, ink })).count;
    setNote(
      <>
        It’s in your basket. <Link href="/basket">Review basket</Link>
      </>,
    );
  }
  return (
    <>
      <TagGroup selectionMode="single" disabledKeys={product.soldOut} onSelectionChange={([key]) => setNib(key)}>
        <Label>Nib</Label>
        <TagList>
          {product.options.nib.map((v) => (
            <Tag key={v} id={v}>
              {v}
            </Tag>
          ))}
        </TagList>
      </TagGroup>
      <ComboBox onSelectionChange={setInk}>
        <Label>Starter cartridge</Label>
        <div>
          <Input />
          <Button aria-label="Show inks">▾</Button>
        </div>
        <Popover>
          <ListBox>
            {product.options.ink.map((v) => (
              <ListBoxItem key={v} id={v}>
                {v}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </ComboBox>
      <p>
        <Button onPress={add}>Add — £{product.price}.00</Button>
      </p>
      <output>{note}</output>
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
