import { createApp, reactive } from "vue";
import { createRouter, createWebHashHistory } from "vue-router";
import { createVuetify } from "vuetify/dist/vuetify.esm.js";
import { get, post } from "../kit/browser.js";

const tienda = reactive({ articulos: [], carrito: { lines: [] } });
get("/api/articulos").then((articulos) => Object.assign(tienda, { articulos }));
get("/api/carrito").then((carrito) => Object.assign(tienda, { carrito }));
const vista = (template, resto) => ({ template, data: () => ({ tienda, diametro: null, listo: false }), ...resto });
const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    {
      path: "/",
      component: vista(
        `<v-row><v-col v-for="a in tienda.articulos" cols="4"><v-card :to="'/articulo/'+a.id" :title="a.name" :subtitle="a.price+',00 €'"><v-img src="/assets/photo.svg" height="220"/></v-card></v-col></v-row>`,
      ),
    },
    {
      path: "/articulo/:id",
      component: vista(
        `<div v-if="a"><h1>{{a.name}}</h1><v-img src="/assets/photo.svg" width="280"/><p>{{a.price}},00 €</p>Diámetro<v-chip-group v-model="diametro" color="primary"><v-chip v-for="d in a.options.diametro" :value="d">{{d}}</v-chip></v-chip-group><v-btn color="primary" :disabled="!diametro" @click="anadir">Añadir al carrito</v-btn></div>`,
        {
          computed: {
            a() {
              return tienda.articulos.find(({ id }) => id === this.$route.params.id);
            },
          },
          methods: {
            async anadir() {
              tienda.carrito = await post("/api/carrito/lineas", { id: this.a.id, diametro: this.diametro });
              router.push("/carrito");
            },
          },
        },
      ),
    },
    {
      path: "/carrito",
      component: vista(
        `<h1>Tu carrito</h1><v-list-item v-for="l in tienda.carrito.lines" :title="l.name" :subtitle="l.quantity+' ud. · '+l.variant"/><v-btn v-if="tienda.carrito.count" to="/envio" color="primary">Realizar pedido</v-btn>`,
      ),
    },
    {
      path: "/envio",
      component: vista(
        `<v-form v-if="listo"><h1>Datos de envío</h1><v-text-field name="nombre" label="Nombre"/><v-text-field name="direccion" label="Dirección"/><v-text-field name="correo" label="Correo electrónico"/><v-btn @click="pagar">Pagar</v-btn></v-form>`,
        {
          async mounted() {
            this.listo = (await get("/api/envio")).count > 0;
          },
          methods: { pagar: () => post("/api/pedidos") },
        },
      ),
    },
  ],
});
createApp(
  vista(
    `<v-app><v-app-bar><v-btn to="/">Morteros de Macael</v-btn><v-spacer/><v-btn to="/carrito">Carrito ({{tienda.carrito.count}})</v-btn></v-app-bar><v-main><v-container><router-view/></v-container></v-main></v-app>`,
  ),
)
  .use(router)
  .use(createVuetify())
  .mount("#app");
