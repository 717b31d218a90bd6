// A token that the page draws is also a seat code: short enough to note down and type again.

// Crockford's base 32, which has no I, L, O or U to misread.
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 20;

export function newCode() {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return Array.from(bytes, (byte) => SIGNS[byte % SIGNS.length]).join("");
}

/** @param {string} token */
export const spelled = (token) => token.replace(/.{4}(?=.)/g, "$&-");

/** The token in a code as people type it, or in a private link of any address. @param {string} text */
export function tokenIn(text) {
  const signs = (text.match(/[?&]seat=(\w*)/)?.[1] ?? text).replace(/[^a-z0-9]/gi, "");
  const code = signs.toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
  // The server draws hexadecimal ones, twice as long.
  return { [LENGTH]: code, [2 * LENGTH]: code.toLowerCase() }[code.length];
}
