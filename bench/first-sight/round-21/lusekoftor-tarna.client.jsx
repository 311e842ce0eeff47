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
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Butik() {
  const [state, setState] = useJson("/api/start");
  const [open, setOpen] = useState(false);
  if (!state) return <p>Laddar…</p>;
  const { varor, korg } = state;
  const vara = varor.find((v) => location.pathname === `/plagg/${v.id}`);
  const submit = (e) => {
    e.preventDefault();
    post(`/api/selection/items/${vara.id}`, e.currentTarget)
      .then(setState)
      .then(() => setOpen(true));
  };
  return (
    <>
      <header>
        <Link href="/">Tärna Stickeri</Link>
        <Button onPress={() => setOpen(true)}>Varukorg ({korg.count})</Button>
      </header>
      <main className="grid">
        {vara ? (
          <>
            <img src="/assets/photo.svg" width="400" alt="" />
            <Form onSubmit={submit}>
              <h1>{vara.name}</h1>
              <p>{vara.price} kr</p>
              <Select name="storlek" isRequired placeholder="Välj storlek">
                <Label>Storlek </Label>
                <Button>
                  <SelectValue />
                </Button>
                <FieldError />
                <Popover>
                  <ListBox>
                    {vara.options.storlek.map((s) => (
                      <ListBoxItem key={s} id={s}>
                        {s}
                      </ListBoxItem>
                    ))}
                  </ListBox>
                </Popover>
              </Select>
              <Button type="submit">Lägg i varukorgen</Button>
            </Form>
          </>
        ) : (
          varor.map((v) => (
            <Link key={v.id} href={`/plagg/${v.id}`}>
              <img src="/assets/photo.svg" width="260" alt="" />
              {v.name} {v.price} kr
            </Link>
          ))
        )}
      </main>
      <Modal isDismissable isOpen={open} onOpenChange={setOpen}>
        <Dialog>
          <Heading slot="title">Din varukorg</Heading>
          {korg.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} {l.variant}, {l.quantity} st
            </p>
          ))}
          {korg.count > 0 && <Link href="/kassa">Till kassan</Link>}
          <p>
            <Button slot="close">Stäng</Button>
          </p>
        </Dialog>
      </Modal>
    </>
  );
}
mount(<Butik />);
