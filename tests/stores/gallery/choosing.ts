import * as p from "../parts";
import { working } from "../test-store";
import { cycling, garden } from "./trades";

export const choosing = [
  working("required-select", "a select with a prompt and a disabled first size", { range: p.firstSizeSoldOut }),
  working("sold-out-by-text", "the preselected size is sold out, which only its text says", {
    words: cycling,
    layout: p.tableLayout,
    range: p.firstSizeSoldOut,
    options: p.selectsMarkedByText,
    control: p.submitInput,
  }),
  working("radios", "plain radios with none chosen", {
    words: garden,
    layout: p.hoverMenu,
    range: p.firstSizeSoldOut,
    options: p.radios,
    markup: p.productGroupMarkup,
  }),
  working("radio-pills", "labels over radios that are not displayed", {
    words: cycling,
    layout: p.stickyMasthead,
    range: p.firstSizeSoldOut,
    options: p.hiddenRadioPills,
    buy: p.scriptedForm(p.feedback.modal),
  }),
  working("pressed-buttons", "toggle buttons, and an add button that is disabled until one is pressed", {
    layout: p.darkSidebar,
    range: p.firstSizeSoldOut,
    options: p.pressedButtons,
    control: () =>
      `<p><button id="c-go" disabled>Select a size</button></p><script>$('[role=group]').addEventListener('click',e=>{if(e.target.matches('button')){$('#c-go').disabled=false;$('#c-go').textContent='Add to cart'}})</script>`,
    buy: p.scriptedForm(p.feedback.buttonText),
  }),
  working("class-swatches", "a choice shown only by a class, and alert() as the error", {
    words: cycling,
    range: p.firstSizeSoldOut,
    options: p.classSwatches,
    buy: p.scriptedForm(p.feedback.toast, "alert(reply.error)"),
  }),
  working("border-tiles", "a choice shown only by a border; no roles at all", {
    layout: p.burgerMenu,
    range: p.firstSizeSoldOut,
    options: p.borderTiles,
    control: p.divButton,
    buy: p.scriptedForm(p.feedback.count),
    className: p.hashedClasses("tiles"),
  }),
  working("list-boxes", "a custom list box that is drawn at the end of the body", {
    words: garden,
    layout: p.stickyMasthead,
    range: p.firstSizeSoldOut,
    options: p.listBoxes,
    ...p.drawerCart,
    buy: p.scriptedForm(p.feedback.drawer),
  }),
  working("dependent-selects", "sizes that load after a colour is chosen", {
    words: cycling,
    layout: p.hoverMenu,
    range: p.colourAndSize,
    options: p.dependentSelects,
  }),
  working("dependent-swatches", "choosing a colour strikes out the sizes that it lacks", {
    range: p.colourAndSize,
    options: (view, product) => {
      const gone = product.variants
        .filter(({ inStock }) => !inStock)
        .map(({ options }) => Object.values(options).join());
      return `${p.classSwatches(view, product)}<script>document.addEventListener('click',()=>{const colour=$('[name=option0]').value,size=$('[name=option1]');if(!colour)return;
for(const s of size.parentNode.querySelectorAll('li')){const out=${JSON.stringify(gone)}.includes(colour+','+s.textContent);s.classList.toggle('c-unavailable',out);if(out&&size.value===s.textContent){size.value='';s.classList.remove('c-selected')}}})</script>`;
    },
    buy: p.scriptedForm(p.feedback.toast),
  }),
  working("required-inscription", "a required text option beside an optional one", {
    words: garden,
    options: () =>
      `<p><label>Engraving text * <input name="inscription" maxlength="20" required></label></p><p><label>Gift note <textarea name="note"></textarea></label></p>`,
  }),
];
