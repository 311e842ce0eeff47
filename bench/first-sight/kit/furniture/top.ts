import { each } from "../markup";
import { DISMISSIBLE, links, piece } from "./piece";

const MENUS = {
  Discover: ["Our story", "Meet the makers", "Materials", "Lookbook", "Journal", "Press"],
  Guides: ["Gift guide", "Size guide", "Care guide", "How to order", "Buying guide", "Repairs"],
  Services: ["Store locator", "Book a visit", "Trade program", "Refer a friend", "Delivery", "Returns"],
};

/** Inserted just after `<body>`. */
export const TOP: Record<string, string> = {
  announcementBar: piece("announce", {
    attributes: `role="region" aria-label="Announcement"`,
    css: `position: relative; padding: 9px 40px; text-align: center; color: #fff; background: #1f3a34;`,
    html: `
      Mid-season event: up to 30% off selected lines. <a href="/_apps/pages/offers">Shop now</a>
      <button type="button" class="fx-x fx-close" aria-label="Close announcement">×</button>`,
    js: DISMISSIBLE,
  }),

  announcementSlider: piece("slider", {
    attributes: `role="region" aria-roledescription="carousel" aria-label="Store news"`,
    css: `
      display: flex; align-items: center; background: #f3e9dc;
      .fx-window { flex: 1; min-width: 0; overflow: hidden }
      ul { display: flex; margin: 0; transition: transform .5s }
      li { flex: 0 0 100%; text-align: center }`,
    html: `
      <button type="button" class="fx-previous" aria-label="Previous slide">‹</button>
      <div class="fx-window"><ul>
        ${links(["Free returns for 60 days", "Order by 2pm for same-day dispatch", "Students save 10%"])}
      </ul></div>
      <button type="button" class="fx-next" aria-label="Next slide">›</button>`,
    js: `
      let slide = 0;
      const move = (by) => {
        slide = (slide + by + 3) % 3;
        one("ul").style.transform = "translateX(" + -100 * slide + "%)";
      };
      one(".fx-previous").onclick = () => move(-1);
      one(".fx-next").onclick = () => move(1);
      setInterval(() => move(1), 4000);`,
  }),

  saleCountdown: piece("countdown", {
    attributes: "hidden",
    css: `
      padding: 10px; text-align: center; color: #fff; background: #a3232c;
      b { font-variant-numeric: tabular-nums }`,
    html: `
      Flash sale ends in <b role="timer"></b> · Use code <strong>TAKE15</strong> at checkout.
      <a href="/_apps/pages/offer-terms">Terms apply</a>`,
    js: `
      const end = Date.now() + 19_000_000;
      const tick = () => { one("b").textContent = new Date(end - Date.now()).toISOString().slice(11, 19); };
      // The app fetches its campaign first, so the bar arrives late and pushes the page down.
      setTimeout(() => fetch("/_apps/timer/campaign", { method: "POST" }).then(() => {
        tick();
        root.hidden = false;
        setInterval(tick, 1000);
      }, () => {}), 700);`,
  }),

  utilityBar: piece("utility", {
    css: `
      display: flex; flex-wrap: wrap; gap: 6px 20px; justify-content: space-between; padding: 6px 16px;
      font-size: 12px; background: #f4f4f4;
      ul { display: flex; flex-wrap: wrap; gap: 16px; margin: 0 }
      .fx-count { padding: 1px 6px; border-radius: 9px; color: #fff; background: #555 }`,
    html: `
      <ul>${links(["Track your order", "Find a store", "Help"])}<li>Call 555-0142</li></ul>
      <ul>
        <li><a href="/_apps/wishlist">♡ Wish list <span class="fx-count">0</span></a></li>
        <li><a href="/_apps/compare">Compare (<span>0</span> items)</a></li>
      </ul>`,
  }),

  searchBox: piece("search", {
    css: `
      padding: 8px 16px; border-bottom: 1px solid #e5e5e5; background: #fff;
      form { position: relative; display: flex; max-width: 560px; margin: auto }
      input { flex: 1; min-width: 0 }
      .fx-suggest { position: absolute; z-index: 900; inset: 100% 0 auto; display: none; padding: 12px; background: #fff; box-shadow: 0 4px 12px #0003 }
      form:focus-within .fx-suggest { display: block }`,
    html: `
      <form role="search" action="/_apps/search">
        <input type="search" name="q" placeholder="What are you looking for?" aria-label="Search" autocomplete="off">
        <button class="fx-solid">Search</button>
        <div class="fx-suggest"><b>Popular searches</b><ul>${links(["Gift ideas", "Care guide", "Returns"])}</ul></div>
      </form>`,
    js: `
      one("input").onkeydown = (event) => { if (event.key === "Escape") event.target.blur(); };`,
  }),

  megaMenu: piece("mega", {
    attributes: `role="navigation" aria-label="Explore"`,
    css: `
      position: relative; display: flex; justify-content: center; border-bottom: 1px solid #ddd; background: #fff;
      .fx-panel { position: absolute; z-index: 910; inset: 100% 0 auto; visibility: hidden; opacity: 0; padding: 24px; background: #fff; box-shadow: 0 8px 16px #0002; transition: opacity .2s, visibility .2s }
      ul { columns: 150px 3; line-height: 2.2 }
      [aria-expanded="true"] + .fx-panel { visibility: visible; opacity: 1 }
      @media (hover: hover) { .fx-menu:hover .fx-panel { visibility: visible; opacity: 1 } }`,
    html: each(
      Object.entries(MENUS),
      ([title, labels]) => `
      <div class="fx-menu">
        <button type="button" aria-expanded="false">${title} ▾</button>
        <div class="fx-panel"><h3>${title}</h3><ul>${links(labels)}</ul></div>
      </div>`,
    ),
    js: `
      document.addEventListener("click", ({ target }) => {
        for (const button of root.querySelectorAll("button"))
          button.ariaExpanded = String(button === target && button.ariaExpanded === "false");
      });`,
  }),

  countrySelector: piece("locale", {
    css: `
      padding: 4px 16px; font-size: 12px; background: #fafafa;
      form { display: flex; flex-wrap: wrap; gap: 12px; justify-content: end }
      select { width: auto; padding: 2px }`,
    html: `
      <form action="/_apps/localization" method="post">
        <label>Country/region <select name="country_code">
          ${each(["United States", "Canada", "United Kingdom", "Germany", "Australia"], (name) => `<option>${name}</option>`)}
        </select></label>
        <select name="currency" aria-label="Currency">
          ${each(["USD", "CAD", "GBP", "EUR", "AUD"], (code) => `<option>${code}</option>`)}
        </select>
      </form>`,
    js: `
      one("form").onchange = ({ target: { form } }) =>
        fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => {});`,
  }),

  accountDropdown: piece("account", {
    css: `
      position: relative; padding: 6px 16px; text-align: right; background: #fff;
      summary { cursor: pointer }
      form { position: absolute; z-index: 920; top: 100%; right: 8px; width: 290px; padding: 16px; text-align: left; background: #fff; box-shadow: 0 4px 16px #0004 }`,
    html: `
      <details>
        <summary>My account</summary>
        <form class="fx-stack" action="/_apps/forms/sign-in" method="post">
          <h3>Welcome back</h3>
          <label for="fx-account-email">Email address</label>
          <input id="fx-account-email" type="email" name="customer[email]" autocomplete="email" required>
          <label for="fx-account-password">Password</label>
          <input id="fx-account-password" type="password" name="customer[password]" required>
          <label><input type="checkbox" name="remember"> Remember me</label>
          <button class="fx-solid">Sign in</button>
          ${links(["Forgot password", "Create an account"], "span")}
        </form>
      </details>`,
    js: `
      document.addEventListener("click", ({ target }) => { if (!root.contains(target)) one("details").open = false; });`,
  }),

  freeShippingBar: piece("shipping", {
    css: `
      padding: 8px 16px; text-align: center; background: #e9f4ec;
      [role="progressbar"] { max-width: 320px; height: 6px; margin: 4px auto 0; border-radius: 3px; background: #c3d9c9 }`,
    html: `
      <span aria-live="polite">&nbsp;</span>
      <div role="progressbar" aria-label="Progress to free shipping" aria-valuenow="0"></div>`,
    js: `
      setTimeout(() => { one("span").innerHTML = "Spend <b>&#36;75.00</b> to get FREE shipping on your order"; }, 900);`,
  }),

  pageLoader: piece("loader", {
    attributes: `aria-hidden="true"`,
    css: `
      position: fixed; z-index: 99999; inset: 0; display: grid; place-items: center; background: #fff; transition: opacity .4s;
      div { width: 40px; height: 40px; border: 3px solid #ddd; border-top-color: #222; border-radius: 50% }`,
    html: "<div></div>",
    js: `
      one("div").animate({ rotate: ["0deg", "360deg"] }, { duration: 800, iterations: Infinity });
      const lift = () => { root.style.opacity = 0; setTimeout(() => root.remove(), 400); };
      addEventListener("load", () => setTimeout(lift, 250));
      setTimeout(lift, 2500);`,
  }),
};
