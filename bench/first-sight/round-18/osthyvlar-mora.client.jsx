import { useState } from "react";
import { Button, Link } from "react-aria-components";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Butik() {
  const [urval, setUrval] = useJson("/api/selection");
  const [visas, setVisas] = useState(false);
  if (!urval) return <p>Laddar…</p>;
  async function handla(id) {
    setUrval(await post(`/api/selection/items/${id}`, {}, "PUT"));
    setVisas(true);
  }
  return (
    <Drawer.Root open={visas} onOpenChange={setVisas}>
      <header>
        <h1>Morahyveln</h1>
        <Drawer.Trigger>Varukorg ({urval.count})</Drawer.Trigger>
      </header>
      <main className="grid">
        {urval.products.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" width="300" alt="" />
            <h2>{p.name}</h2>
            <p>{p.price} kr</p>
            <Button onPress={() => handla(p.id)}>Köp</Button>
          </article>
        ))}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay />
        <Drawer.Content>
          <Drawer.Title>Din varukorg</Drawer.Title>
          {urval.lines.map((l) => (
            <p key={l.id}>
              {l.name}, {l.quantity} st
            </p>
          ))}
          <Drawer.Close>Fortsätt handla</Drawer.Close> {urval.count > 0 && <Link href="/kassa">Till kassan</Link>}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
mount(<Butik />);
