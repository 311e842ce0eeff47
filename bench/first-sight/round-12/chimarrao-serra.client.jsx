import Swal from "sweetalert2";

if (!localStorage.regiao)
  Swal.fire({
    title: "Onde você está?",
    text: "Informe o CEP para ver os prazos.",
    input: "text",
    showCloseButton: true,
    confirmButtonText: "Confirmar",
  }).then((r) => {
    localStorage.regiao = r.value || "padrao";
  });
