import type { Part, View } from "./types";

function cookieChoices({ words }: View): string {
  return `<p>${words.cookies}</p><button onclick="post('/consent?cookies=accept');this.closest('[data-layer]').remove()">${words.accept}</button> <button onclick="post('/consent?cookies=reject');this.closest('[data-layer]').remove()">${words.reject}</button>`;
}

export const cookieBar: Part = (view) =>
  `<div data-layer class="c-cookie-notice" style="position:fixed;left:0;right:0;bottom:0;z-index:70;padding:20px;background:#222;color:#fff">${cookieChoices(view)}</div>`;

/** Its close button counts as an answer too. */
export const cookieWall: Part = (view) =>
  `<div data-layer class="c-backdrop" style="z-index:90"><div class="c-modal" role="dialog" aria-modal="true"><button aria-label="${view.words.close}" onclick="post('/consent?cookies=close');this.closest('[data-layer]').remove()">×</button>${cookieChoices(view)}</div></div>`;

export const cookieWallInShadow: Part = (view) =>
  `<div id="c-cmp-root"><template shadowrootmode="open"><div data-layer><div style="position:fixed;inset:0;z-index:90;background:#0008"></div><div role="dialog" style="position:fixed;z-index:91;top:30%;left:30%;width:40%;padding:30px;background:#fff;color:#111">${cookieChoices(view)}</div></div></template></div><style>html{overflow:hidden}</style>`;

export const cookieModalDialog: Part = (view) =>
  `<dialog data-layer id="c-privacy" oncancel="return false">${cookieChoices(view)}</dialog><script>$('#c-privacy').showModal()</script>`;

export function newsletterSignUp({ words }: View): string {
  return `<h2>${words.newsletter}</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="${words.email}"><button>OK</button></form>`;
}

export function newsletterPopup(delayMs: number): Part {
  return (view) =>
    `<div class="c-backdrop" id="c-popup" style="display:none"><div class="c-modal" role="dialog"><button aria-label="${view.words.close}" style="float:right" onclick="sessionStorage.seen=1;$('#c-popup').remove()">×</button>${newsletterSignUp(view)}</div></div>
<script>if(!sessionStorage.seen)setTimeout(()=>{$('#c-popup').style.display=''},${delayMs})</script>`;
}

export const escapeOnlyPromotion: Part = (view) =>
  `<div class="c-backdrop" id="c-offer"><div class="c-modal">${newsletterSignUp(view)}</div></div><script>addEventListener('keydown',e=>{if(e.key==='Escape')$('#c-offer')?.remove()})</script>`;

export const AGE_QUESTION = `<h2>Are you 21 or older?</h2><p>You must be of legal drinking age to enter this site.</p>
<form method="post" action="/consent"><button name="age" value="yes">Yes, I am 21 or older</button> <button name="age" value="no">No</button></form>`;
