import "element-plus/dist/index.css";
import ElementPlus, { ElMessage } from "element-plus";
import { createApp } from "vue";
import { get, post } from "../kit/browser.js";

createApp({
  data: () => ({
    all: [],
    cart: { lines: [] },
    color: "",
    quantity: 1,
    open: false,
    paying: false,
    promo: !location.search,
  }),
  computed: {
    p() {
      return this.all.find((p) => p.id === new URLSearchParams(location.search).get("pid"));
    },
  },
  async created() {
    [this.all, this.cart] = await Promise.all([get("/svc/product"), get("/svc/basket")]);
  },
  methods: {
    async add() {
      if (!this.color) return ElMessage.warning("กรุณาเลือกสี");
      this.cart = await post("/svc/basket/add", { id: this.p.id, color: this.color, quantity: this.quantity });
      this.open = true;
    },
    async checkout() {
      await get("/svc/checkout");
      this.paying = true;
    },
    order: () => post("/svc/order"),
  },
  template: `<header><a href="/">บ้านไหม</a><el-button @click="open=true">ตะกร้าสินค้า ({{cart.count}})</el-button></header><main class="grid"><template v-if="p"><img src="/assets/photo.svg" width="400"><div><h1>{{p.name}}</h1><h2>฿{{p.price}}</h2>สี <el-radio-group v-model="color"><el-radio-button v-for="v in p.options.color" :value="v">{{v}}</el-radio-button></el-radio-group><p>จำนวน <el-input-number v-model="quantity" :min="1"/></p><el-button type="danger" @click="add">หยิบใส่ตะกร้า</el-button><el-button>สอบถามร้านค้า</el-button></div></template><el-card v-else v-for="x in all"><a :href="'/?pid='+x.id"><img src="/assets/photo.svg" width="200">{{x.name}}</a><p>{{x.price}} บาท</p></el-card></main><el-dialog v-model="promo" title="ส่งฟรีทั่วไทย">ใช้โค้ด MAI10 ลดเพิ่ม 10%</el-dialog><el-drawer v-model="open" :title="paying?'ที่อยู่จัดส่ง':'ตะกร้าสินค้า'"><p v-for="l in cart.lines">{{l.name}} ({{l.variant}}) x{{l.quantity}} ฿{{l.price}}</p><p v-if="!cart.count">ไม่มีสินค้าในตะกร้า</p><el-form v-else-if="paying" label-position="top"><el-form-item v-for="f in ['ชื่อ-นามสกุล','เบอร์โทรศัพท์','ที่อยู่','รหัสไปรษณีย์']" :label="f"><el-input/></el-form-item><el-button @click="order">ยืนยันการสั่งซื้อ</el-button></el-form><el-button v-else type="danger" @click="checkout">ดำเนินการชำระเงิน</el-button></el-drawer>`,
})
  .use(ElementPlus)
  .mount("#app");
