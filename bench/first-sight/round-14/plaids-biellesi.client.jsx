import Aura from "@primeuix/themes/aura";
import PButton from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import PSelect from "primevue/select";
import { createApp, ref } from "vue";
import { get, post } from "../kit/browser.js";

const cassa = location.pathname === "/cassa";

Promise.all([get("/rest/prodotti"), get(cassa ? "/rest/cassa" : "/rest/carrello")]).then(([prodotti, iniziale]) =>
  createApp({
    components: { PButton, Drawer, InputText, PSelect },
    setup() {
      const plaid = prodotti.find((p) => location.pathname === `/collezione/${p.id}`);
      const [carrello, misura, aperto, errore] = [ref(iniziale), ref(), ref(false), ref(false)];
      async function aggiungi() {
        errore.value = !misura.value;
        if (errore.value) return;
        carrello.value = await post("/rest/carrello/righe", { id: plaid.id, misura: misura.value });
        aperto.value = true;
      }
      return { prodotti, plaid, cassa, carrello, misura, aperto, errore, aggiungi };
    },
    template: `<header><a href="/">Lanificio Valle Cervo</a><PButton text label="Carrello" :badge="String(carrello.count)" @click="aperto = true" /></header><main>
      <form v-if="cassa && carrello.count" method="post" action="/rest/ordini"><h1>Dati di spedizione</h1><p v-for="(label, id) in { nome: 'Nome e cognome', email: 'Email', via: 'Indirizzo', cap: 'CAP' }"><label :for="id">{{ label }}</label> <InputText :id="id" :name="id" /></p><PButton type="submit" label="Conferma e paga" /></form>
      <section v-else-if="plaid" class="grid"><img src="/assets/photo.svg" alt="" width="400"><div><h1>{{ plaid.name }}</h1><p>€ {{ plaid.price }},00</p><PSelect v-model="misura" :options="plaid.options.misura" placeholder="Scegli la misura" :invalid="errore" /><p v-if="errore" role="alert">La misura è obbligatoria</p> <PButton label="Aggiungi al carrello" @click="aggiungi" /></div></section>
      <div v-else class="grid"><figure v-for="p in prodotti" class="scheda"><img src="/assets/photo.svg" alt="" width="260"><figcaption>{{ p.name }} · € {{ p.price }},00 <a :href="'/collezione/' + p.id">Scopri</a></figcaption></figure></div></main>
      <Drawer v-model:visible="aperto" position="right" header="Il tuo carrello"><p v-for="r in carrello.lines">{{ r.quantity }} × {{ r.name }} {{ r.variant }}</p><p>Totale € {{ carrello.total }},00</p><PButton v-if="carrello.count" as="a" href="/cassa" label="Vai alla cassa" /></Drawer>`,
  })
    .use(PrimeVue, { theme: { preset: Aura } })
    .mount("#app"),
);
