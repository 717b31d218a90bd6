// Stands inside a published index.html, for when the rest of the page cannot be had. So it is no
// module, and has its own words.

{
  const folder = document.currentScript?.dataset.folder ?? "";
  const portuguese = /^pt/.test(navigator.language);
  const notice = document.createElement("p");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");

  const tell = (/** @type {(string | Node)[]} */ ...content) => {
    notice.replaceChildren(...content);
    document.documentElement.insertBefore(notice, document.body);
  };

  const offerRetry = () => {
    const again = document.createElement("button");
    again.className = "button";
    again.textContent = portuguese ? "Tentar de novo" : "Try again";
    again.onclick = () => location.reload();
    tell(
      portuguese ? "Não foi possível carregar o jogo. " : "The game could not be loaded. ",
      again,
    );
  };

  /** A cache may have kept this page after a new version took its files away. */
  const recover = async () => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const answer = await fetch(location.href, { cache: "reload" });
    const replaced = answer.ok && !(await answer.text()).includes(folder);
    if (replaced && visit?.type !== "reload") location.reload();
    else offerRetry();
  };

  const failed = (/** @type {Event} */ { target }) => {
    const inOurScript = target instanceof HTMLScriptElement && target.src.includes(folder);
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet")
      recover().catch(offerRetry);
    else if (
      (inOurScript || target === window) &&
      !document.querySelector(".stage > *, .too-old")
    ) {
      recover().catch(offerRetry);
    }
  };

  if (location.protocol === "file:") {
    tell(
      portuguese
        ? "Um navegador não corre este jogo diretamente do disco. Põe o zip num alojamento de sites estáticos, ou experimenta-o com «Pré-visualizar» na oficina, com «kami publish --preview», ou com «python -m http.server» nesta pasta."
        : "A browser cannot run this game straight from a disk. Put its zip on a host of static sites, or try it with Preview in the workshop, with “kami publish --preview”, or with “python -m http.server” in this folder.",
    );
  } else addEventListener("error", failed, true);
}
