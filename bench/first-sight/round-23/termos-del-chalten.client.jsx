import Aura from "@primeuix/themes/aura";
import PButton from "primevue/button";
import PrimeVue from "primevue/config";
import PDialog from "primevue/dialog";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

const pagando = location.pathname === "/checkout/v3/start";
createApp({
  components: { PButton, PDialog, InputText, SelectButton },
  data: () => ({ termos: [], carrito: { lines: [] }, capacidad: null, visible: false, enviando: false, pagando }),
  computed: {
    termo() {
      return this.termos.find((t) => location.pathname === `/productos/${t.id}/`);
    },
  },
  async mounted() {
    [this.termos, this.carrito] = await Promise.all([
      get("/api/productos"),
      get(pagando ? "/api/checkout/v3/start" : "/api/carrito"),
    ]);
  },
  methods: {
    pesos: (n) => `$${n.toLocaleString("es-AR")}`,
    async agregar() {
      this.enviando = true;
      this.carrito = await post("/api/comprar", { id: this.termo.id, capacidad: this.capacidad });
      this.enviando = false;
      this.visible = true;
    },
    pagar: () => post("/api/checkout/v3/finish"),
  },
  template: `<header><a href="/">Termos del Chaltén</a><p-button text label="Carrito" :badge="String(carrito.count || 0)" @click="visible = true" /></header>
<main v-if="pagando"><form v-if="carrito.count" @submit.prevent="pagar"><h1>Datos de contacto</h1><label for="mail">E-mail</label><input-text id="mail" /><label for="dni">DNI o CUIL</label><input-text id="dni" /><label for="cp">Código postal</label><input-text id="cp" /><p><p-button type="submit" label="Realizar pedido" /></p></form></main>
<main v-else-if="termo" class="grid"><img src="/assets/photo.svg" width="400" :alt="termo.name"><section><h1>{{ termo.name }}</h1><p>{{ pesos(termo.price) }} · 6 cuotas sin interés</p><p id="cap">Capacidad</p><select-button v-model="capacidad" :options="termo.options.capacidad" aria-labelledby="cap" /><p><p-button label="Agregar al carrito" :disabled="!capacidad" :loading="enviando" @click="agregar" /></p></section></main>
<main v-else class="grid"><div v-for="t in termos"><img src="/assets/photo.svg" width="240" alt=""><h2>{{ t.name }}</h2><p>{{ pesos(t.price) }}</p><p-button as="a" :href="'/productos/' + t.id + '/'" label="Ver producto" /></div></main>
<p-dialog v-model:visible="visible" modal header="Carrito de compras" position="topright"><p v-for="l in carrito.lines">{{ l.name }} ({{ l.variant }}) x {{ l.quantity }}</p><p-button v-if="carrito.count" as="a" href="/checkout/v3/start" label="Iniciar compra" /><p v-else>El carrito está vacío.</p></p-dialog>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
