import { useState } from "react";
import {
  Button,
  Dialog,
  FieldError,
  Form,
  Heading,
  Label,
  Link,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
} from "react-aria-components";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [open, setOpen] = useState(false);
  async function add(event) {
    event.preventDefault();
    $("#count").textContent = (await post("/cart/add", event.currentTarget)).count;
    setOpen(true);
  }
  return (
    <>
      <Form onSubmit={add}>
        <input type="hidden" name="id" value={product.id} />
        <Select name="height" isRequired placeholder="Επιλέξτε">
          <Label>Ύψος </Label>
          <Button>
            <SelectValue />
          </Button>
          <FieldError />
          <Popover>
            <ListBox>
              {product.options.height.map((value) => (
                <ListBoxItem key={value} id={value}>
                  {value}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <p>
          <Button type="submit">Προσθήκη στο καλάθι</Button>
        </p>
      </Form>
      <Modal isDismissable isOpen={open} onOpenChange={setOpen}>
        <Dialog>
          <Heading slot="title">Το προϊόν προστέθηκε στο καλάθι</Heading>
          <Button slot="close">Συνέχεια αγορών</Button> <Link href="/checkout">Ολοκλήρωση αγοράς</Link>
        </Dialog>
      </Modal>
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
