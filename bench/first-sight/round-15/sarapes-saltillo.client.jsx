import Aura from "@primeuix/themes/aura";
import PButton from "primevue/button";
import PrimeVue from "primevue/config";
import PDialog from "primevue/dialog";
import PDrawer from "primevue/drawer";
import PInput from "primevue/inputtext";
import PSelect from "primevue/select";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton, PDialog, PDrawer, PInput, PSelect },
  data: () => ({ productos: [], carrito: {}, elegido: null, medida: null, abierto: false, envio: null }),
  async mounted() {
    this.carrito = await get("/api/carrito");
    this.productos = await get("/api/productos");
  },
  methods: {
    async agregar() {
      this.carrito = await post("/api/carrito/partidas", { id: this.elegido.id, medida: this.medida });
      this.elegido = null;
      this.abierto = true;
    },
    async iniciar() {
      this.envio = await get("/api/envio");
      this.abierto = false;
    },
  },
  template: `<header><h2>Sarapes de Saltillo</h2><p-button text label="Carrito" :badge="String(carrito.count??0)" @click="abierto=true"/></header>
<main><form v-if="envio" method="post" action="/api/pedidos"><h1>Datos de entrega</h1><p v-for="(texto,campo) in {email:'Correo electrónico',calle:'Calle y número',colonia:'Colonia',cp:'Código postal'}"><label>{{texto}} <p-input :name="campo" required/></label></p><p-button type="submit" label="Realizar pedido"/></form>
<div v-else class="grid"><article v-for="p in productos"><img src="/assets/photo.svg" :alt="p.name" width="260"><h3>{{p.name}}</h3><p>$ {{p.price}}.00 MXN</p><p-button outlined label="Ver detalle" @click="elegido=p"/></article></div></main>
<p-dialog v-if="elegido" visible modal :header="elegido.name" @update:visible="elegido=null"><img src="/assets/photo.svg" alt="" width="280"><p>$ {{elegido.price}}.00 MXN</p><p-select v-model="medida" :options="elegido.options.medida" placeholder="Elige una medida"/> <p-button label="Agregar al carrito" :disabled="!medida" @click="agregar"/></p-dialog>
<p-drawer v-model:visible="abierto" position="right" header="Carrito de compras"><p v-for="l in carrito.lines">{{l.quantity}} × {{l.name}}</p><p>Subtotal: $ {{carrito.total}}.00</p><p-button v-if="carrito.count" label="Iniciar compra" @click="iniciar"/></p-drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
