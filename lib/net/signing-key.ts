export const SIGNING_KEY_FORM = /^[\da-f]{64}$/i;
export const SIGNING_KEY_USAGE = "must be 64 hexadecimal characters; try `openssl rand -hex 32`";
