import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import InputText from "primevue/inputtext";
import Popover from "primevue/popover";
import Select from "primevue/select";
import SelectButton from "primevue/selectbutton";
import { createApp } from "vue";
import { post } from "../kit/browser.js";

const call = async (kind, operationName, variables) =>
  (await post("/graphql", { operationName, variables, query: `${kind} ${operationName} { result }` })).data.result;

createApp({
  components: { PButton: Button, InputText, Popover, PSelect: Select, SelectButton },
  data: () => ({
    path: location.pathname,
    plants: [],
    cart: { lines: [] },
    details: null,
    height: null,
    pot: null,
    note: "",
  }),
  computed: {
    plant() {
      return this.plants.find(({ id }) => this.path === `/piante/${id}`);
    },
  },
  watch: {
    path: {
      immediate: true,
      async handler(path) {
        this.details = path === "/cassa" && (await call("query", "CheckoutDetails"));
      },
    },
  },
  async created() {
    addEventListener("popstate", () => {
      this.path = location.pathname;
    });
    [this.plants, this.cart] = await Promise.all([call("query", "Plants"), call("query", "ActiveCart")]);
  },
  methods: {
    go(path) {
      history.pushState(null, "", path);
      this.path = path;
      this.$refs.mini.hide();
    },
    async add() {
      const cart = await call("mutation", "AddItemToCart", { id: this.plant.id, height: this.height, pot: this.pot });
      this.note = cart ? "Ottima scelta!" : "Seleziona altezza e vaso";
      if (cart) this.cart = cart;
    },
    order: () => call("mutation", "PlaceOrder"),
  },
  template: `<header><a href="/" @click.prevent="go('/')">Verde Casa</a><PButton label="Carrello" :badge="String(cart.count ?? 0)" outlined @click="$refs.mini.toggle($event)" /></header>
    <Popover ref="mini"><p v-for="l in cart.lines">{{ l.quantity }} × {{ l.name }} ({{ l.variant }}) {{ l.price }},00 €</p><PButton v-if="cart.count" label="Vai alla cassa" @click="go('/cassa')" /><p v-else>Il carrello è vuoto</p></Popover>
    <main v-if="plant"><h1>{{ plant.name }}</h1><p>{{ plant.price }},00 €</p><p id="h">Altezza</p><SelectButton v-model="height" :options="plant.options.height" aria-labelledby="h" /><p><PSelect v-model="pot" :options="plant.options.pot" placeholder="Scegli il vaso" /></p><PButton label="Aggiungi al carrello" @click="add" /><p>{{ note }}</p></main>
    <main v-else-if="details"><h1>Spedizione</h1><p v-for="label in ['Nome', 'Cognome', 'Indirizzo', 'CAP', 'Telefono']"><InputText :placeholder="label" /></p><p>Totale {{ details.total }},00 €</p><PButton label="Conferma e paga" @click="order" /></main>
    <main v-else class="grid"><div v-for="p in plants"><img src="/assets/photo.svg" width="220"><h3>{{ p.name }}</h3><p>{{ p.price }},00 €</p><PButton label="Scopri" text @click="go('/piante/' + p.id)" /></div></main>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount("#app");
