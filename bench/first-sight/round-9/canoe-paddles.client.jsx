import { $, answered, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const { ko, cookieconsent } = window;
const model = { open: ko.observable(false), count: ko.observable($("#mini span").textContent) };
ko.applyBindings(model, $("#mini"));
cookieconsent.initialise({
  palette: { popup: { background: "#222" }, button: { background: "#fd0" } },
  showLink: false,
  onStatusChange: () => answered("cookies"),
});
onAdd(({ count }) => {
  model.count(count);
  $("#buy").append("You added this item to your shopping cart.");
});
