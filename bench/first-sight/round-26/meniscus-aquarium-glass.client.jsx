import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ product }) {
  const [open, setOpen] = useState(false);
  const [hose, setHose] = useState(null);
  async function add() {
    if (!hose) return toast.error("Choose a hose size first");
    $("#count").textContent = (await post("/cart/add", { id: product.id, hose: hose.value })).count;
    setOpen(false);
    toast.success(
      <span>
        Added. <a href="/basket">View basket</a>
      </span>,
    );
  }
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Select options
      </button>
      <Modal
        isOpen={open}
        appElement={$("main")}
        onRequestClose={() => setOpen(false)}
        contentLabel={product.name}
        style={{ content: { maxWidth: 400, height: 340, margin: "auto" } }}
      >
        <h2>{product.name}</h2>
        <Select
          classNamePrefix="hose"
          aria-label="Hose size"
          placeholder="Hose size…"
          value={hose}
          onChange={setHose}
          options={product.options.hose.map((value) => ({ value, label: value }))}
        />
        <p>
          <button type="button" onClick={add}>
            Add to basket
          </button>
        </p>
      </Modal>
      <ToastContainer position="bottom-right" />
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
