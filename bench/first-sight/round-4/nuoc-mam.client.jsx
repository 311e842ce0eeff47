import { ElButton, ElInputNumber, ElOption, ElSelect } from "element-plus";
import { $ } from "../kit/browser.js";
import "element-plus/dist/index.css";
import { createApp } from "vue";

if ($("#app"))
  createApp({
    components: { ElButton, ElInputNumber, ElOption, ElSelect },
    data: () => ({ chai: "", n: 1 }),
    template: `<input type="hidden" name="chai" :value="chai"><el-select v-model="chai" placeholder="Dung tích"><el-option v-for="v in ['250 ml','500 ml']" :value="v"/></el-select><el-input-number name="quantity" v-model="n" :min="1"/><el-button native-type="submit" type="danger">Chọn mua</el-button>`,
  }).mount("#app");
