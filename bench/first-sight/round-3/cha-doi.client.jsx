import Aura from "@primeuix/themes/aura";
import Button from "primevue/button";
import PrimeVue from "primevue/config";
import Drawer from "primevue/drawer";
import InputText from "primevue/inputtext";
import SelectButton from "primevue/selectbutton";
import Toast from "primevue/toast";
import ToastService from "primevue/toastservice";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  components: { PButton: Button, Drawer, InputText, SelectButton, Toast },
  data: () => ({ all: [], cart: { lines: [] }, size: null, open: false, path: location.pathname }),
  computed: {
    p() {
      return this.all.find((p) => this.path === `/item/${p.id}`);
    },
  },
  async created() {
    [this.all, this.cart] = await Promise.all([
      get("/api/items"),
      get(this.path === "/checkout" ? "/api/checkout" : "/api/cart"),
    ]);
  },
  methods: {
    async add() {
      if (this.size) this.cart = await post("/api/cart/items", { id: this.p.id, size: this.size });
      this.$toast.add({
        severity: this.size ? "success" : "warn",
        summary: this.size ? "เพิ่มสินค้าแล้ว" : "กรุณาเลือกขนาด",
        life: 2500,
      });
    },
  },
  template: `<Toast/><header><a href="/">ชาดอย</a><PButton text aria-label="ตะกร้า" label="🛒" :badge="String(cart.count??0)" @click="open=true"/></header><main><form v-if="path=='/checkout'&&cart.count"><h1>ข้อมูลการจัดส่ง</h1><p v-for="(label,id) in {name:'ชื่อผู้รับ',tel:'เบอร์โทร',address:'ที่อยู่'}"><label :for="id">{{label}}</label> <InputText :id="id"/></p><p>ยอดรวม ฿{{cart.total}}</p><PButton label="ยืนยันคำสั่งซื้อ"/></form><div v-else-if="p" class="grid"><img src="/assets/photo.svg" width="400"><div><h1>{{p.name}}</h1><p>฿{{p.price}}</p><p>ขนาด</p><SelectButton v-model="size" :options="p.options.size"/><p><PButton label="เพิ่มลงตะกร้า" @click="add"/></p></div></div><div v-else class="grid"><a v-for="x in all" :href="'/item/'+x.id"><img src="/assets/photo.svg" width="220">{{x.name}} ฿{{x.price}}</a></div></main><Drawer v-model:visible="open" position="right" header="ตะกร้าของฉัน"><p v-for="l in cart.lines">{{l.name}} {{l.variant}} × {{l.quantity}} ฿{{l.price}}</p><PButton v-if="cart.count" as="a" href="/checkout" label="สั่งซื้อสินค้า"/><p v-else>ยังไม่มีสินค้า</p></Drawer>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .use(ToastService)
  .mount("#app");
