import "select2/dist/css/select2.css";
import $ from "jquery";
import select2 from "select2";

select2(window, $);
const selects = $(".variations select").select2({ minimumResultsForSearch: -1, width: "220px" });
const button = $(".single_add_to_cart_button");
const refresh = () =>
  button.toggleClass(
    "disabled wc-variation-selection-needed",
    selects.toArray().some(({ value }) => !value),
  );
selects.on("change", refresh);
refresh();
$(".reset_variations").on("click", () => !selects.val("").trigger("change"));
button.on("click", (event) => {
  if (!button.is(".disabled")) return;
  event.preventDefault();
  alert("Please select some product options before adding this product to your basket.");
});
$(".ajax_add_to_cart").on("click", function (event) {
  event.preventDefault();
  $.post("/?wc-ajax=add_to_cart", $(this).data(), () => $(this).after(' <a href="/basket/">View basket</a>'));
});
$.post("/?wc-ajax=get_refreshed_fragments");
