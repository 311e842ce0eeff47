import { html, type Reply } from "../kit";

// Each carries its vendor's structural markers, and none of the vendor's remote scripts.

export function cloudflare(script = ""): Reply {
  const body = `<!doctype html><html><head><title>Just a moment...</title></head><body><h1>Checking your browser</h1><form id="challenge-form"></form><script>window._cf_chl_opt={cType:'managed'};${script}</script></body></html>`;
  return html(body, 403, { "cf-mitigated": "challenge", server: "cloudflare", "cf-ray": "8f1c2d3e4a5b6c7d-AMS" });
}

export function dataDome(): Reply {
  const body = `<html><head><title>shop</title></head><body><p id="cmsg">Please enable JS and disable any ad blocker</p><script>var dd={'rt':'c','cid':'AHrlqAAA','t':'fe','host':'geo.captcha-delivery.com'}</script></body></html>`;
  return html(body, 403, { "x-dd-b": "1", "x-datadome": "protected" });
}

export function perimeterX(): Reply {
  const body = `<html><head><title>Access to this page has been denied</title></head><body><p>Press &amp; Hold to confirm you are a human.</p><div id="px-captcha"></div><script>window._pxAppId='PXa1b2c3';window._pxAction='c'</script></body></html>`;
  return html(body, 403);
}

export function akamai(): Reply {
  return html(`<html><body><div id="sec-if-cpt-container"><div>Processing your request</div></div></body></html>`);
}

export function awsWaf(): Reply {
  const body = `<html><head><script>window.gokuProps={key:'AQID',iv:'CgAH',context:'b2Rl'}</script></head><body><div id="challenge-container"></div></body></html>`;
  return html(body, 202, { "x-amzn-waf-action": "challenge" });
}

export function imperva(): Reply {
  return html("<html><body>Request unsuccessful. Incapsula incident ID: 471000120081-2204</body></html>", 200, {
    "x-iinfo": "9-1234-0 0NNN",
  });
}
