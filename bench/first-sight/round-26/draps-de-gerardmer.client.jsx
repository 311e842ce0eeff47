import { answered } from "../kit/browser.js";

const { jQuery, cookieconsent } = window;
cookieconsent.initialise({
  type: "opt-in",
  palette: { popup: { background: "#243447" }, button: { background: "#e8d9b5" } },
  showLink: false,
  content: {
    message: "Ce site dépose des cookies de mesure d’audience.",
    allow: "J’accepte",
    deny: "Je refuse",
    policy: "Cookies",
  },
  onStatusChange: () => answered("cookies"),
});
jQuery("#dimensions")
  .select2({ width: "240px", minimumResultsForSearch: -1 })
  .on("change", (event) => jQuery(".single_add").toggleClass("disabled", !event.target.value));
jQuery(".single_add").on("click", (event) => {
  if (!event.target.classList.contains("disabled")) return;
  event.preventDefault();
  alert("Veuillez sélectionner des options du produit avant de l’ajouter à votre panier.");
});
