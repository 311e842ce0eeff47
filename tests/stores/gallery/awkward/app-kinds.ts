import { ADD_FORM, cornerShop, OVERLAY } from "./corner-shop";

/** What single-page apps and their dialogs do, each as a small store of our own. */
export const appKinds = [
  cornerShop("proof-before-the-add", "the add opens a proof, whose other button only goes back", {
    buying: `${ADD_FORM.replace("<form", `<form id="f" onsubmit="d.style.display='grid';return false"`)}<div id="d" style="${OVERLAY};display:none"><div style="background:#fff;padding:30px"><h2>Please check</h2><div><button onclick="d.style.display='none'">Edit</button><button onclick="f.submit()">Looks good, add to cart</button></div></div></div>`,
  }),
  cornerShop("plan-beside-a-coined-add", "a radio's label says “purchase”, and the add has the store's own word", {
    buying: `${["Deliver monthly", "One-time purchase"].map((plan) => `<p><label style="cursor:pointer"><input type="radio" name="plan" style="position:absolute;opacity:0">${plan}</label></p>`).join("")}<button onclick="add('m')">Add to ritual — $24.00</button>`,
  }),
  cornerShop("steps-above-a-shelf", "numbered steps stand at the top, and the cart replaces the shelf with no total", {
    header: `<header>Corner Shop <button onclick="shelf.hidden=true;held.hidden=false">Cart</button><p><span><i>1</i> Goods</span> <span><i>2</i> Check</span> <span><i>3</i> Address</span></p></header>`,
    home: `<table id="shelf"><tr><td>Field Jacket<td>$24.00<td><button onclick="add('m').then(({count})=>held.firstChild.innerHTML='<tr><td>Field Jacket<td>$24.00<td>'+count)">Add to cart</button><tr><td>Birch Spoon<td>$24.00<td><button disabled>Add to cart</button></table><div id="held" hidden><table></table><button onclick="location='/k/4'">Continue to address</button></div>`,
  }),
];
