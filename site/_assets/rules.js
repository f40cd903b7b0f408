// The number of players. It lives in the address, and every text comes finished from the bundle.
(() => {
  const site = new URL("..", document.currentScript.src).href;
  const form = document.querySelector(".switch");
  const radios = [...document.querySelectorAll(".switch input")];
  const inAddress = () => new URLSearchParams(location.search).get("players");
  let shown = radios[0];

  // Earlier addresses in the history hold earlier counts, so the tab remembers the last choice.
  // A browser may refuse storage, and then this page alone does.
  let chosen = null;
  function remember(players) {
    chosen = players;
    try { sessionStorage.setItem(`players ${site}`, players ?? ""); } catch {}
  }
  function recall() {
    try { chosen = sessionStorage.getItem(`players ${site}`) || null; } catch {}
    return chosen;
  }

  function withPlayers(href, players) {
    const address = new URL(href);
    if (players) address.searchParams.set("players", players);
    else address.searchParams.delete("players");
    return address.href;
  }

  function reword(players) {
    for (const element of document.querySelectorAll("[data-reads]")) {
      const before = element.textContent;
      element.innerHTML = JSON.parse(element.dataset.reads)[players];
      element.classList.toggle("changed", element.textContent !== before);
    }
  }

  function show(players) {
    const asked = radios.find((radio) => radio.value === players);
    if (form) {
      const radio = asked ?? radios[0];
      if (radio !== shown) reword(radio.value);
      shown = radio;
      radio.checked = true;
      const label = radio.parentElement, row = label.parentElement;
      row.scrollLeft = label.offsetLeft - (row.clientWidth - label.offsetWidth) / 2;
    }
    const stated = form && !asked ? null : players;
    if (stated !== inAddress()) history.replaceState(null, "", withPlayers(location.href, stated));
    for (const link of document.querySelectorAll("a[href]:not([href^='#'], [href*='?'], svg a)")) {
      if (link.href.startsWith(site) && /(\/|\.html)$/.test(link.pathname)) {
        link.dataset.keepsPlayers = "";
      }
    }
    for (const link of document.querySelectorAll("[data-keeps-players]")) {
      link.href = withPlayers(link.href, players);
    }
    // A place has the same anchor in every language.
    for (const link of document.querySelectorAll(".languages a")) link.hash = location.hash;
  }

  if (form) form.hidden = false;
  const onArrival = inAddress();
  const resume = () => show(recall() ?? inAddress() ?? onArrival);
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival?.type !== "back_forward" && onArrival !== recall()) remember(null);
  resume();
  // On Back, a browser resets the form after scripts have run, or does not run them again.
  addEventListener("pageshow", resume);
  addEventListener("popstate", resume);
  addEventListener("animationend", ({ target }) => target.classList.remove("changed"));
  form?.addEventListener("change", ({ target }) => {
    remember(target.value);
    show(target.value);
  });
})();

// The scheduled version that is on by the reader's clock. The highest comes first, and wins.
(() => {
  const notices = [...document.querySelectorAll(".notice[data-starts]")];
  function show() {
    const isPast = (time) => Date.parse(time) <= Date.now();
    const on = notices.find(({ dataset: { starts, ends } }) => (!starts || isPast(starts)) && !isPast(ends));
    for (const notice of notices) notice.hidden = notice !== on;
  }
  show();
  if (notices.length) setInterval(show, 1000);
})();
