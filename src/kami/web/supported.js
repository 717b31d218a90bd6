// Tells a browser that is too old so. It is no module and has its own words, since such a browser
// may be unable to read the others. Each feature is the newest that the page needs of some browser.

if (
  !(window.OffscreenCanvas && window.DecompressionStream) || // Safari 16.4
  !CSS.supports("selector(:has(a))") || // Firefox 121
  !Array.prototype.toReversed // Chrome 110
) {
  const notice = document.createElement("p");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent = /^pt/.test(navigator.language)
    ? "Este navegador é demasiado antigo para o Kami no Jitsu. Atualiza-o: o jogo precisa do Safari 16.4, do Firefox 121, do Chrome 110 ou de um mais recente."
    : "This browser is too old for Kami no Jitsu. Please update it: the game needs Safari 16.4, Firefox 121, Chrome 110 or anything newer.";
  // Not in the body, which a screen may yet replace.
  document.documentElement.appendChild(notice);
}
