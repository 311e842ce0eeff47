import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Modal from "react-modal";
import { ToastContainer, toast } from "react-toastify";
import { $, on, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Pais() {
  const [open, setOpen] = useState(!sessionStorage.pais);
  const close = () => {
    sessionStorage.pais = "PT";
    setOpen(false);
  };
  return (
    <Modal isOpen={open} onRequestClose={close} appElement={$("main")} style={{ content: { inset: "25% 32%" } }}>
      <button type="button" aria-label="Fechar" onClick={close}>
        ×
      </button>
      <h2>Para onde enviamos?</h2>
      <select aria-label="País">
        <option>Portugal Continental</option>
        <option>Açores</option>
        <option>Espanha</option>
      </select>{" "}
      <button type="button" onClick={close}>
        Guardar
      </button>
    </Modal>
  );
}
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cesto = await toast.promise(post(form.action, form), {
    pending: "A adicionar…",
    success: "Artigo adicionado ao cesto",
  });
  $("#count").textContent = cesto.count;
});
mount(
  <>
    <Pais />
    <ToastContainer />
  </>,
);
