import { NButton, NCard, NFormItem, NInput, NModal, NSelect } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NCard, NFormItem, NInput, NModal, NSelect },
  data: () => ({
    articulos: [],
    lineas: JSON.parse(localStorage.carrito ?? "[]"),
    talla: null,
    aviso: "",
    visible: false,
    envio: false,
  }),
  computed: {
    ficha() {
      return this.articulos.find((a) => a.id === new URLSearchParams(location.search).get("articulo"));
    },
  },
  async created() {
    if (location.pathname === "/pedido") this.envio = (await get("/api/envio")).count > 0;
    this.articulos = await get("/api/articulos");
  },
  methods: {
    async anadir() {
      this.aviso = this.talla ? "" : "Elige un tamaño";
      if (this.aviso) return;
      this.lineas = (await post("/api/carrito/sincronizar", { id: this.ficha.id, talla: this.talla })).lines;
      localStorage.carrito = JSON.stringify(this.lineas);
      this.visible = true;
    },
  },
  template: `<header><a href="/">Mimbres de Villaconejos</a><n-button quaternary @click="visible=true">Mi carrito ({{lineas.length}})</n-button></header><main>
    <n-card v-if="envio" title="Datos de envío"><n-form-item v-for="c in ['Nombre y apellidos','Correo electrónico','Dirección','Código postal']" :label="c"><n-input :placeholder="c"/></n-form-item><n-button type="primary">Ir al pago</n-button></n-card>
    <section v-else-if="ficha" style="width:420px"><h1>{{ficha.name}}</h1><img src="/assets/photo.svg" alt="" width="280"><p>{{ficha.price}},00 € IVA incluido</p><n-form-item label="Tamaño" :feedback="aviso"><n-select v-model:value="talla" placeholder="Seleccionar" :options="ficha.options.talla.map(v=>({label:v,value:v}))"/></n-form-item><n-button type="primary" @click="anadir">Añadir al carrito</n-button></section>
    <div v-else class="grid"><n-card v-for="a in articulos" style="width:280px"><a :href="'/?articulo='+a.id"><img src="/assets/photo.svg" alt="" width="220">{{a.name}}</a><p>{{a.price}},00 €</p></n-card></div></main>
    <n-modal v-model:show="visible" preset="card" title="Mi carrito" style="width:440px"><p v-for="l in lineas">{{l.quantity}} × {{l.name}} ({{l.variant}})</p><n-button v-if="lineas.length" tag="a" href="/pedido" type="primary">Realizar pedido</n-button></n-modal>`,
}).mount("#app");
