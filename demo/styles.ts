export const STYLES = `
*{box-sizing:border-box}
body{margin:0;min-height:100vh;display:flex;flex-direction:column;background:#fbf9f4;color:#22302a;font:16px/1.55 system-ui,"Open Sans",sans-serif}
h1,h2,h3{line-height:1.15;margin:0 0 .5em;letter-spacing:-.02em}h1{font-size:clamp(28px,4vw,40px)}h2{font-size:24px}
a{color:inherit}img{display:block;width:100%;height:auto;border-radius:14px}
.wrap{width:100%;max-width:1140px;margin:0 auto;padding:0 20px}main.wrap{flex:1;padding-top:32px;padding-bottom:64px}
.notice{margin:0;padding:8px 20px;background:#22302a;color:#f3efe4;font-size:14px;text-align:center}
header{border-bottom:1px solid #e6e0d2}header .wrap{display:flex;flex-wrap:wrap;align-items:center;gap:8px 40px;padding-block:16px}
header a{text-decoration:none}.logo{font-size:24px;font-weight:700;letter-spacing:-.03em}
.logo small{margin-left:6px;padding:3px 8px;border-radius:6px;background:#f0dfb9;font-size:12px;letter-spacing:.04em;vertical-align:middle}
header nav{display:flex;gap:26px}.cart-link{margin-left:auto;font-weight:600}
.cart-count{display:inline-block;min-width:26px;border-radius:13px;background:#35553f;color:#fff;text-align:center}
.hero{display:grid;grid-template-columns:1fr 1fr;gap:40px;align-items:center;margin-bottom:40px;padding:36px 44px;border-radius:22px;background:#35553f;color:#f8f5ec}
.hero div:last-child{display:grid;grid-template-columns:repeat(3,1fr);gap:12px}.hero .button{background:#f0dfb9;color:#22302a}
.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:28px 20px;margin:20px 0 0;padding:0;list-style:none}
.grid a{text-decoration:none}.grid h3{margin:12px 0 2px;font-size:17px}.muted{color:#59665f}
.button{display:inline-block;padding:13px 28px;border:0;border-radius:10px;background:#35553f;color:#fff;font:inherit;font-weight:600;text-align:center;text-decoration:none;cursor:pointer}
.button:disabled{background:#dcd8cc;color:#59665f;cursor:default}.wide{width:100%}
.text-button{padding:6px;border:0;background:none;color:inherit;font:inherit;font-size:14px;text-decoration:underline;cursor:pointer}
.crumbs{margin-bottom:20px;font-size:14px}.split{display:grid;grid-template-columns:1fr 1fr;gap:56px;align-items:start}
.split.aside{grid-template-columns:3fr 2fr}.price{margin:0;font-size:26px;font-weight:600}
.stock{margin:4px 0;color:#2c6b3f;font-weight:600}.stock.out{color:#a23e22}
label{display:block;margin-bottom:14px;font-size:14px;font-weight:600}
input,select{display:block;width:100%;margin-top:4px;padding:11px 12px;border:1px solid #b9b4a4;border-radius:9px;background:#fff;color:inherit;font:inherit;font-size:16px;font-weight:400}
.pair{display:grid;grid-template-columns:1fr 1fr;gap:14px}fieldset{margin:0 0 14px;padding:0;border:0}legend{margin-bottom:10px;font-size:20px;font-weight:700}
.choice{display:flex;gap:12px;padding:16px;border:1px solid #b9b4a4;border-radius:10px;background:#fff;font-size:16px}.choice input{width:auto;margin:0}
dl{margin:20px 0}dl div{display:flex;justify-content:space-between;gap:24px;padding:10px 0;border-top:1px solid #e6e0d2}dt{font-weight:600}dd{margin:0;text-align:right}
.card{padding:26px;border:1px solid #e6e0d2;border-radius:16px;background:#fff}.narrow{max-width:520px;margin:24px auto}.prose{max-width:660px}
.line{display:grid;grid-template-columns:96px 1fr auto;gap:18px;padding:18px 0;border-top:1px solid #e6e0d2}
.line form{display:flex;flex-wrap:wrap;align-items:center;gap:6px}.line input{width:68px;padding:6px 8px}
footer{padding:28px 0;background:#f1ecdf;font-size:14px}footer nav{display:flex;flex-wrap:wrap;gap:8px 26px}
@media(max-width:760px){.hero,.split,.split.aside{grid-template-columns:1fr;gap:24px}.hero{padding:24px}.grid{grid-template-columns:1fr 1fr}header nav{order:3;width:100%}.line{grid-template-columns:64px 1fr auto;gap:12px}}
`;
