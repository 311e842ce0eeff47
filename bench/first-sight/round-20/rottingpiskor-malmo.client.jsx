import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import Select from "react-select";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Butik() {
  const [varor = []] = useJson("/api/produkter");
  const [korg, setKorg] = useJson("/api/selection");
  const [langd, setLangd] = useState();
  const [open, setOpen] = useState(false);
  const vara = varor.find((v) => location.pathname.endsWith(v.id));
  const buy = async () => {
    setKorg(await post("/api/items", { id: vara.id, langd }));
    setOpen(true);
  };
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Piska & Vippa</a>
        <Dialog.Trigger>Varukorg {korg?.count}</Dialog.Trigger>
      </header>
      <main className="grid">
        {vara ? (
          <>
            <img src="/assets/photo.svg" width={400} alt={vara.name} />
            <div>
              <h1>{vara.name}</h1>
              <p>{vara.price} kr</p>
              <Select
                classNamePrefix="val"
                placeholder="Välj längd"
                options={vara.options.langd.map((v) => ({ value: v, label: v }))}
                onChange={(o) => setLangd(o.value)}
              />
              <p>
                <button type="button" disabled={!langd} onClick={buy}>
                  Köp
                </button>
              </p>
            </div>
          </>
        ) : (
          varor.map((v) => (
            <a key={v.id} href={`/sv/artiklar/${v.id}`}>
              <img src="/assets/photo.svg" width={220} alt="" />
              {v.name} {v.price}:-
            </a>
          ))
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Overlay className="dim" />
        <Dialog.Content className="korg" aria-describedby={undefined}>
          <Dialog.Title>Din varukorg</Dialog.Title>
          {korg?.lines.map((l) => (
            <p key={l.variant}>
              {l.quantity} st {l.name} {l.price} kr
            </p>
          ))}
          <Dialog.Close>Fortsätt handla</Dialog.Close> {korg?.count > 0 && <a href="/kassa">Till kassan</a>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
mount(<Butik />);
