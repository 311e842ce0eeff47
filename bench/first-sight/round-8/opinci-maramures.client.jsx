import { html, LitElement } from "lit";

customElements.define(
  "size-picker",
  class extends LitElement {
    static formAssociated = true;
    static properties = { sizes: { type: Array }, value: {} };
    internals = this.attachInternals();
    choose(size) {
      this.value = size;
      this.internals.setFormValue(size);
    }
    render() {
      return html`<div role="group" aria-label="Mărime">Mărime: ${this.value} ${this.sizes.map((size) => html`<button aria-pressed=${size === this.value} @click=${() => this.choose(size)}>${size}</button>`)}</div>`;
    }
  },
);
