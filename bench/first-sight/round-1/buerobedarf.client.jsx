import Alpine from "alpinejs";
import { post } from "../kit/browser.js";

Alpine.data("position", (artikel) => ({
  menge: 1,
  meldung: "",
  async senden() {
    this.meldung = `Auftrag ${(await post("/api/v1/positionen", { artikel, menge: this.menge })).auftrag} ist angelegt.`;
  },
}));
Alpine.start();
