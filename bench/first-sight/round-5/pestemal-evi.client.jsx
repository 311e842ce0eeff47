import { useState } from "react";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Buy({ id }) {
  const [renk, setRenk] = useState();
  const add = () =>
    post("/cart/add", { id, renk }).then(
      (c) => {
        $("#count").textContent = c.count;
        toast.success("Ürün sepete eklendi");
      },
      () => toast.error("Renk seçiniz"),
    );
  return (
    <>
      <Select
        classNamePrefix="renk"
        placeholder="Renk seçiniz"
        options={["Mavi", "Bej"].map((v) => ({ value: v, label: v }))}
        onChange={(o) => setRenk(o.value)}
      />
      <button type="button" onClick={add}>
        Sepete Ekle
      </button>
      <ToastContainer position="bottom-left" />
    </>
  );
}
if ($("#app")) mount(<Buy id={$("#app").dataset.id} />);
