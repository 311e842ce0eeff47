import { NButton, NCard, NEmpty, NFormItem, NInput, NModal, NRadioButton, NRadioGroup } from "naive-ui";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { NButton, NCard, NEmpty, NFormItem, NInput, NModal, NRadioButton, NRadioGroup },
  data: () => ({ all: [], cart: null, size: null, tried: false, added: false, path: location.pathname }),
  computed: {
    p() {
      return this.all.find((p) => this.path === `/product/${p.id}`);
    },
  },
  async created() {
    [this.all, this.cart] = await Promise.all([
      get("/rest/products"),
      get(this.path === "/address" ? "/rest/checkout" : "/rest/cart"),
    ]);
  },
  methods: {
    go: (url) => location.assign(url),
    async add() {
      this.tried = true;
      if (!this.size) return;
      this.cart = await post("/rest/cart/add", { id: this.p.id, size: this.size });
      this.added = true;
    },
  },
  template: `<header><a href="/">पीतल घर</a><a href="/cart">कार्ट ({{cart?.count}})</a></header><main v-if="cart"><div v-if="path=='/address'&&cart.count"><h1>डिलीवरी का पता</h1><n-form-item v-for="f in ['पूरा नाम','मोबाइल नंबर','पता','पिन कोड']" :label="f"><n-input :placeholder="f"/></n-form-item><p>कुल ₹{{cart.total}}</p><n-button>भुगतान करें</n-button></div><n-card v-else-if="path=='/cart'" title="आपका कार्ट"><p v-for="l in cart.lines">{{l.name}} ({{l.variant}}) मात्रा: {{l.quantity}} ₹{{l.price}}</p><n-button v-if="cart.count" type="primary" @click="go('/address')">चेकआउट करें</n-button><n-empty v-else description="कार्ट खाली है"/></n-card><div v-else-if="p" class="grid"><img src="/assets/photo.svg" width="400"><div><h1>{{p.name}}</h1><p><b>₹{{p.price}}</b> <s>₹999</s> सभी कर सहित</p><n-form-item label="आकार" :feedback="tried&&!size?'कृपया आकार चुनें':''"><n-radio-group v-model:value="size"><n-radio-button v-for="v in p.options.size" :value="v" :label="v"/></n-radio-group></n-form-item><n-button type="primary" @click="add">कार्ट में डालें</n-button></div></div><div v-else class="grid"><n-card v-for="x in all" style="width:270px"><a :href="'/product/'+x.id"><img src="/assets/photo.svg" width="220">{{x.name}}</a> ₹{{x.price}}</n-card></div></main><n-modal v-model:show="added" preset="dialog" type="success" title="कार्ट में जोड़ा गया" positive-text="कार्ट देखें" negative-text="खरीदारी जारी रखें" @positive-click="go('/cart')"/>`,
}).mount("#app");
