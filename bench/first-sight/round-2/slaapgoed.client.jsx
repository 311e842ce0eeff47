import { Button, Dialog, DialogPanel, DialogTitle, Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Koop({ p }) {
  const [maat, setMaat] = useState(null);
  const [open, setOpen] = useState(false);
  const add = () =>
    maat ? post("/api/mandje", { id: p.id, maat }).then(() => location.assign("/mandje")) : setOpen(true);
  return (
    <>
      <p>
        <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {maat ? `Maat: ${maat}` : "Kies je maat"} ›
        </Button>
      </p>
      <Button onClick={add}>In mijn winkelmandje</Button>
      <Dialog open={open} onClose={setOpen}>
        <DialogPanel className="paneel">
          <DialogTitle>Maat</DialogTitle>
          <RadioGroup
            aria-label="Maat"
            value={maat}
            onChange={(v) => {
              setMaat(v);
              setOpen(false);
            }}
          >
            {p.options.maat.map((v) => (
              <Radio key={v} value={v}>
                {v} cm
              </Radio>
            ))}
          </RadioGroup>
          <Button onClick={() => setOpen(false)}>Sluiten</Button>
        </DialogPanel>
      </Dialog>
    </>
  );
}
if ($("#app")) mount(<Koop p={JSON.parse($("#app").dataset.product)} />);
