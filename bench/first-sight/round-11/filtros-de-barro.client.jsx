import MicroModal from "micromodal";

if (!sessionStorage.cupom) {
  sessionStorage.cupom = "1";
  MicroModal.show("cupom");
}
