import { Button, Select, SelectItem, SelectLabel, SelectPopover, SelectProvider } from "@ariakit/react";
import { useState } from "react";
import Modal from "react-modal";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [anslutning, setAnslutning] = useState(product.options.anslutning[0]);
  const [offering, setOffering] = useState(false);
  async function add(withExtra) {
    await post("/backend/kundvagn", { id: product.id, anslutning });
    if (withExtra) await post("/backend/kundvagn", { id: "patron" });
    location.assign("/kundvagn");
  }
  return (
    <>
      <SelectProvider value={anslutning} setValue={setAnslutning}>
        <SelectLabel>Anslutning</SelectLabel>
        <Select />
        <SelectPopover>
          {product.options.anslutning.map((v) => (
            <SelectItem key={v} value={v} />
          ))}
        </SelectPopover>
      </SelectProvider>
      <p>
        <Button onClick={() => setOffering(true)}>Lägg i kundvagn</Button>
      </p>
      <Modal
        isOpen={offering}
        appElement={$("main")}
        onRequestClose={() => add(false)}
        style={{ content: { inset: "30% 30% auto" } }}
      >
        <h2>Vill du ha en extra patron?</h2>
        <p>Extra filterpatron, 129 kr</p>
        <Button onClick={() => add(true)}>Ja, lägg till</Button> <Button onClick={() => add(false)}>Nej tack</Button>
      </Modal>
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
