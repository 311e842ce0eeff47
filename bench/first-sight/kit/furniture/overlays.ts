import { DISMISSIBLE, links, piece, sendsForm } from "./piece";

const CLOSE = `<button type="button" class="fx-x fx-close" aria-label="Close">×</button>`;
const CARD = "position: fixed; padding: 24px; border-radius: 8px; background: #fff; box-shadow: 0 4px 24px #0004;";
const BACKDROP = `
  position: fixed; inset: 0; display: grid; place-items: center; overflow: auto; overscroll-behavior: contain; background: #0009;
  .fx-box { position: relative; width: min(440px, 92vw); padding: 32px 24px; text-align: center; background: #fff }`;

/** A store has one consent tool: the first on the page asks, and each `[data-answer]` answers. */
const CONSENT = `
  if (window.fxConsentTool) return root.remove();
  window.fxConsentTool = root.id;
  ${DISMISSIBLE}
  for (const control of (root.shadowRoot ?? root).querySelectorAll("[data-answer]"))
    control.addEventListener("click", (event) => {
      event.preventDefault();
      const body = new URLSearchParams({ answer: control.dataset.answer });
      fetch("/_apps/consent", { method: "POST", body, keepalive: true }).catch(() => {});
      dismiss();
    });`;

/** A launcher toggles its panel. It can be put away too, as a store may keep a control of its own beneath it. */
const LAUNCHER = `${DISMISSIBLE}
  one(".fx-launch").onclick = () => {
    one(".fx-launch").ariaExpanded = String(one(".fx-panel").hidden);
    one(".fx-panel").hidden = !one(".fx-panel").hidden;
  };`;

function showAfter(ms: number): string {
  return `setTimeout(() => { root.hidden = false; root.animate({ opacity: [0, 1] }, 300); }, ${ms});`;
}

/** Inserted just before `</body>`, floating over the page. */
export const OVERLAYS: Record<string, string> = {
  cookieBar: piece("cookie-bar", {
    css: `
      position: fixed; z-index: 9500; inset: auto 0 0; display: flex; flex-wrap: wrap; gap: 12px; align-items: center;
      justify-content: center; padding: 14px; color: #fff; background: #2b2b2b;
      [data-answer] { padding: 8px 20px; color: #222; background: #f1d54a; text-decoration: none }`,
    html: `
      <span>This website uses cookies to give you the best experience. <a href="/_apps/pages/cookies">Read more</a></span>
      <a href="#" role="button" data-answer="accept">Got it!</a>`,
    js: CONSENT,
  }),

  cookieWall: piece("cookie-wall", {
    attributes: "hidden",
    css: `z-index: 9900; ${BACKDROP}`,
    html: `
      <div class="fx-box fx-stack" role="dialog" aria-modal="true" aria-labelledby="fx-cookie-wall-title">
        <h2 id="fx-cookie-wall-title">We value your privacy</h2>
        <p>We and our 38 partners use cookies to remember your basket, measure traffic and personalise ads.</p>
        <button type="button" class="fx-solid" data-answer="accept">Accept all</button>
        <button type="button" class="fx-solid" data-answer="reject">Reject all</button>
        <button type="button" class="fx-manage">Manage preferences</button>
        <div class="fx-choices fx-stack" hidden>
          <label><input type="checkbox" checked disabled> Strictly necessary</label>
          <label><input type="checkbox"> Performance</label>
          <label><input type="checkbox"> Targeting</label>
          <button type="button" class="fx-solid" data-answer="custom">Confirm my choices</button>
        </div>
      </div>`,
    js: `${CONSENT}
      one(".fx-manage").onclick = () => { one(".fx-choices").hidden = !one(".fx-choices").hidden; };
      ${showAfter(600)}`,
  }),

  cookieShadowCard: piece("cookie-card", {
    attributes: "hidden",
    css: `${CARD} z-index: 9500; bottom: 12px; left: 12px; width: min(369px, 94vw);`,
    html: `
      <template>
        <style>button { margin-right: 8px; padding: 10px 14px; border: 0; font: inherit; color: #fff; background: #2350b8; cursor: pointer }</style>
        <section role="dialog" aria-label="Privacy settings">
          <b>Your privacy choices</b>
          <p>We use cookies and similar technologies for statistics and marketing. You can change your mind at any time.</p>
          <button data-answer="reject">Only essential</button><button data-answer="accept">Allow all</button>
        </section>
      </template>`,
    js: `
      root.attachShadow({ mode: "open" }).append(one("template").content);
      ${CONSENT}
      ${showAfter(1200)}`,
  }),

  newsletterModal: piece("welcome", {
    attributes: "hidden",
    css: `z-index: 9700; ${BACKDROP}`,
    html: `
      <div class="fx-box" role="dialog" aria-modal="true" aria-label="Sign-up form">
        ${CLOSE}
        <h2>Take 10% off your first order</h2>
        <p>Join the list for early access and members-only offers.</p>
        <form class="fx-stack" action="/_apps/forms/welcome" method="post">
          <input type="email" name="email" placeholder="Email address" aria-label="Email address" required>
          <button class="fx-solid">Continue</button>
        </form>
        <button type="button" class="fx-close">No, thanks</button>
      </div>`,
    js: `${DISMISSIBLE} ${sendsForm("Your code is on its way.")}
      root.onclick = ({ target }) => { if (target === root) dismiss(); };
      document.addEventListener("keydown", ({ key }) => { if (key === "Escape" && !root.hidden) dismiss(); });
      ${showAfter(3000)}`,
  }),

  newsletterTeaser: piece("teaser", {
    attributes: "hidden",
    css: `
      position: fixed; z-index: 9100; top: 42%; left: 0; display: grid; color: #fff; background: #7a4b63;
      .fx-launch { writing-mode: vertical-rl; padding: 12px 6px }
      .fx-close { padding: 4px }
      .fx-panel { ${CARD} top: 36%; left: 40px; width: 290px; color: #222 }`,
    html: `
      <button type="button" class="fx-close" aria-label="Close teaser">×</button>
      <button type="button" class="fx-launch" aria-expanded="false">Get 15% off</button>
      <form class="fx-panel fx-stack" action="/_apps/forms/teaser" method="post" hidden>
        <h3>A little welcome gift</h3>
        <input type="email" name="email" placeholder="you@example.com" aria-label="Email" required>
        <button class="fx-solid">Send my code</button>
      </form>`,
    js: `${LAUNCHER} ${sendsForm("Check your inbox!")} ${showAfter(1000)}`,
  }),

  smsFlyout: piece("sms", {
    attributes: `role="dialog" aria-label="Text message offers" hidden`,
    css: `${CARD} z-index: 9400; right: 12px; bottom: 12px; width: min(340px, 94vw);`,
    html: `
      ${CLOSE}
      <h3>Be first to know</h3>
      <form class="fx-stack" action="/_apps/forms/sms" method="post">
        <label>Mobile number <input type="tel" name="phone" autocomplete="tel" required></label>
        <small>By signing up you agree to recurring marketing texts, such as cart reminders. Consent is not a condition
          of purchase. Reply STOP to cancel.</small>
        <button class="fx-solid">Text me</button>
      </form>`,
    js: `${DISMISSIBLE} ${sendsForm("Reply Y to confirm.")}
      addEventListener("scroll", () => { ${showAfter(1500)} }, { once: true });`,
  }),

  spinWheel: piece("wheel", {
    attributes: "hidden",
    css: `
      z-index: 9710; ${BACKDROP}
      .fx-disc { width: 180px; height: 180px; margin: 0 auto 16px; border-radius: 50%; background: repeating-conic-gradient(#e4572e 0 45deg, #ffc914 0 90deg); transition: rotate 3s ease-out }
      .fx-decline { margin-top: 12px; text-decoration: underline; cursor: pointer }`,
    html: `
      <div class="fx-box">
        <span class="fx-x fx-close">✕</span>
        <div class="fx-disc"></div>
        <h2>Spin to win!</h2>
        <form class="fx-stack" action="/_apps/forms/wheel" method="post">
          <input type="email" name="email" placeholder="Enter your email" required>
          <button class="fx-solid">Try my luck</button>
        </form>
        <div class="fx-decline fx-close">I don't feel lucky today</div>
      </div>`,
    js: `${DISMISSIBLE} ${sendsForm("You won free shipping! Your code is LUCKY.")}
      one("form").addEventListener("submit", () => { one(".fx-disc").style.rotate = "1460deg"; });
      // Eight seconds into the visit, whichever page is open by then.
      const since = Number(sessionStorage.fxWheelSince ??= Date.now());
      setTimeout(() => { root.hidden = false; }, Math.max(1000, since + 8000 - Date.now()));`,
  }),

  geolocationSuggestion: piece("geo", {
    css: `
      dialog { width: min(400px, 90vw); margin: auto; padding: 28px; border: 0; border-radius: 8px; color: #222; background: #fff }
      dialog::backdrop { background: #0007 }`,
    html: `
      <dialog aria-labelledby="fx-geo-title">
        <h2 id="fx-geo-title">Visiting from Canada?</h2>
        <p>Our Canadian site has local prices and delivery times.</p>
        <p><a href="/_apps/regions/ca">Go to the Canadian site</a></p>
        <button type="button" class="fx-solid fx-close">Stay on this site</button>
      </dialog>`,
    js: `${DISMISSIBLE}
      one("dialog").onclose = dismiss;
      fetch("/_apps/geo/lookup", { method: "POST" }).then(
        () => setTimeout(() => root.isConnected && one("dialog").showModal(), 1500),
        () => {},
      );`,
  }),

  pushPrompt: piece("push", {
    attributes: `role="alertdialog" aria-label="Notifications" hidden`,
    css: `${CARD} z-index: 9600; inset: 0 0 auto; width: min(420px, 96vw); margin: auto; padding: 16px;`,
    html: `
      <p>We'd like to send you notifications about price drops and restocks.</p>
      <div style="text-align: right">
        <button type="button" class="fx-close">Later</button>
        <button type="button" class="fx-solid fx-close">Allow</button>
      </div>`,
    js: `${DISMISSIBLE}
      one(".fx-solid").onclick = () => fetch("/_apps/forms/push", { method: "POST" }).catch(() => {});
      ${showAfter(4500)}`,
  }),

  chatLauncher: piece("chat", {
    attributes: "hidden",
    css: `
      position: fixed; z-index: 9200; right: 16px; bottom: 16px;
      .fx-launch { width: 56px; height: 56px; padding: 0; border-radius: 50%; color: #fff; background: #2563c9 }
      .fx-x { top: -20px; right: -12px }
      iframe { ${CARD} right: 16px; bottom: 92px; width: 310px; height: 330px; padding: 0; border: 0 }`,
    html: `
      <iframe class="fx-panel" title="Chat window" hidden srcdoc="
        <style>body { margin: 16px; font: 14px Arial } form { display: grid; gap: 8px } form > * { padding: 8px }</style>
        <h3>Hi there! How can we help?</h3>
        <p>We are away right now. Leave us a message.</p>
        <form action='/_apps/forms/chat' method='post'>
          <input name='name' placeholder='Name' aria-label='Name' required>
          <input name='email' type='email' placeholder='Email' aria-label='Email' required>
          <textarea name='message' placeholder='Message' aria-label='Message' required></textarea>
          <button>Send</button>
        </form>"></iframe>
      <button type="button" class="fx-launch" aria-label="Open chat" aria-expanded="false">Chat</button>
      <button type="button" class="fx-x fx-close" aria-label="Hide chat">×</button>`,
    js: `${LAUNCHER} ${showAfter(1500)}`,
  }),

  socialProofToast: piece("proof", {
    attributes: `role="status" hidden`,
    css: `${CARD} z-index: 9300; bottom: 72px; left: 12px; width: 280px; padding: 12px 32px 12px 14px;`,
    html: `${CLOSE}<p></p><small>A few minutes ago · Verified</small>`,
    js: `${DISMISSIBLE}
      const news = ["Maya in Portland just placed an order", "Someone in Leeds added an item to their cart", "23 people are shopping right now"];
      const show = (turn) => {
        one("p").textContent = news[turn % news.length];
        root.hidden = false;
        setTimeout(() => { root.hidden = true; }, 4000);
        if (root.isConnected) setTimeout(show, 9000, turn + 1);
      };
      setTimeout(show, 2000, 0);`,
  }),

  loyaltyLauncher: piece("loyalty", {
    css: `
      position: fixed; z-index: 9150; bottom: 16px; left: 16px; border-radius: 24px; color: #fff; background: #5b3fa3;
      .fx-panel { ${CARD} bottom: 64px; left: 16px; width: 290px; color: #222 }`,
    html: `
      <div class="fx-panel" hidden>
        <h3>Join the club</h3>
        <p>Earn 5 points for each dollar that you spend, and 200 on your birthday.</p>
        <ul>${links(["Join now", "Ways to earn", "Ways to redeem"])}</ul>
      </div>
      <button type="button" class="fx-launch" aria-expanded="false">★ Rewards</button>
      <button type="button" class="fx-close" aria-label="Hide rewards">×</button>`,
    js: LAUNCHER,
  }),

  accessibilityWidget: piece("access", {
    css: `
      position: fixed; z-index: 9120; top: 55%; right: 0; color: #fff; background: #0b5cad;
      .fx-panel { ${CARD} top: 40%; right: 48px; width: 260px; color: #222 }`,
    html: `
      <button type="button" class="fx-launch" aria-label="Accessibility menu" aria-expanded="false">Aa</button>
      <div class="fx-panel fx-stack" hidden>
        <h3>Accessibility</h3>
        <label><input type="checkbox"> Reading guide</label>
        ${links(["Accessibility statement", "Keyboard shortcuts"], "span")}
        <button type="button" class="fx-solid fx-close">Hide this widget</button>
      </div>
      <div class="fx-guide" style="position: fixed; inset: 50% 0 auto; height: 4px; background: #0b5cad; pointer-events: none" hidden></div>`,
    js: `${LAUNCHER}
      one("input").onchange = ({ target }) => { one(".fx-guide").hidden = !target.checked; };`,
  }),

  backToTop: piece("up", {
    attributes: "hidden",
    css: "position: fixed; z-index: 9000; right: 22px; bottom: 104px;",
    html: `<button type="button" class="fx-solid" aria-label="Back to top">↑</button>`,
    js: `
      let last = 0;
      // Offered only on the way back up.
      addEventListener("scroll", () => { root.hidden = scrollY < 400 || scrollY > last; last = scrollY; }, { passive: true });
      one("button").onclick = () => scrollTo({ top: 0, behavior: "smooth" });`,
  }),
};
