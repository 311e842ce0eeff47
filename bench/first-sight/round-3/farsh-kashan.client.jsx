import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";
import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";

function Buy({ product }) {
  const [size, setSize] = useState();
  async function add() {
    if (!size) return toast.warn("ابتدا ابعاد را انتخاب کنید");
    $("#count").textContent = (await post("/api/v1/cart/add/", { id: product.id, size })).count.toLocaleString("fa");
    toast.success("کالا به سبد اضافه شد");
  }
  return (
    <>
      <Select
        isRtl
        isSearchable={false}
        classNamePrefix="size"
        placeholder="انتخاب ابعاد"
        menuPortalTarget={document.body}
        options={product.options.size.map((v) => ({ value: v, label: v }))}
        onChange={(o) => setSize(o.value)}
      />
      <p>
        <button type="button" onClick={add}>
          افزودن به سبد
        </button>
      </p>
      <ToastContainer rtl position="bottom-left" />
    </>
  );
}
if ($("#app")) mount(<Buy product={JSON.parse($("#app").dataset.product)} />);
