// Keeps a reader's number of players, version and place from one page of a game to the next.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const site = new URL("..", document.currentScript.src).href;
  const home = `${site}${location.href.slice(site.length).split(/[/?#]/)[0]}/`;
  const [bar, form, menu, notice] = [".bar", ".switch", ".language-menu", ".other-version"].map((part) => document.querySelector(part));

  // Earlier addresses in the history are out of date, so the tab has a memory for each game.
  // A browser may refuse storage, and then each entry of the history has its own.
  // Firefox gives a cached page the tab's storage as it was, so the last news is kept for all tabs too.
  const name = `reading ${home}`;
  let memory = history.state ?? { tab: Math.random() };
  function recall() {
    try {
      const [own, last] = [sessionStorage, localStorage].map((storage) => JSON.parse(storage.getItem(name)));
      memory = own ?? { players: last?.players, ...memory };
      if (last?.tab === memory.tab) memory = last;
    } catch {}
  }
  function remember(news) {
    memory = { ...memory, ...news };
    history.replaceState(memory, "");
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(name, JSON.stringify(memory));
    } catch {}
  }

  // The number of players. It is in the address too, and every text for it comes finished.
  const radios = all(".switch input");
  const usual = radios.find((radio) => radio.defaultChecked);
  let shown = usual;

  function withPlayers(href, players) {
    const address = new URL(href);
    if (players) address.searchParams.set("players", players);
    else address.searchParams.delete("players");
    return address.href;
  }

  function reword(players) {
    for (const element of all("[data-reads]")) {
      const before = element.textContent;
      element.innerHTML = JSON.parse(element.dataset.reads)[players];
      element.classList.toggle("changed", element.textContent !== before);
    }
  }

  function showPlayers() {
    const { players } = memory;
    const asked = radios.find((radio) => radio.value === players);
    const radio = asked ?? usual;
    if (radio !== shown) reword(radio?.value);
    shown = radio;
    // WebKit puts a form back to its defaults after a page has come out of the cache.
    for (const each of radios) each.checked = each.defaultChecked = each === radio;
    if (radio) {
      const label = radio.parentElement, row = label.parentElement;
      row.scrollLeft = label.offsetLeft - (row.clientWidth - label.offsetWidth) / 2;
    }
    for (const change of all("[data-players]")) change.hidden = change.dataset.players !== players;
    for (const change of all("[data-unless-players]")) change.hidden = change.dataset.unlessPlayers.split(" ").includes(players);
    history.replaceState(memory, "", withPlayers(location.href, form && !asked ? null : players));
    for (const link of all("a[href]:not([href^='#'], [href*='?'], svg a)")) {
      if (link.href.startsWith(home) && /(\/|\.html)$/.test(link.pathname)) link.dataset.keepsPlayers = "";
    }
    for (const link of all("[data-keeps-players]")) link.href = withPlayers(link.href, players);
  }

  // The version. The game's own address shows the latest, which a release changes under a match.
  const version = bar?.dataset.version;
  const inVersion = (href) => href.replace(home, `${home}${encodeURIComponent(memory.version)}/`);
  const wayBack = notice?.querySelector("a");
  const toRules = all("[data-keeps-version]").map((link) => [link, link.href]);

  function showVersion() {
    const isOther = notice && memory.version && memory.version !== version;
    if (version && !isOther) remember({ version, isPinned: !notice });
    if (notice) notice.hidden = !isOther;
    if (isOther) {
      wayBack.textContent = wayBack.dataset.says.replace("{version}", memory.version);
      wayBack.href = inVersion(location.href.split(/[?#]/)[0]);
    }
    for (const [link, href] of toRules) link.href = memory.isPinned ? inVersion(href) : href;
  }

  // The place being read. It has the same anchor in every language and version.
  const topOf = (element) => element.getBoundingClientRect().top - (bar?.offsetHeight ?? 0);
  const anchors = () => all("main :is(.contents, h2, h3, .release, .entry)[id]:not(.preview *)");
  const lengthOf = (element) => (anchors().map(topOf).find((top) => top > topOf(element) + 1) ?? topOf(element) + 1) - topOf(element);

  function placeBeingRead() {
    const isInView = (element) => topOf(element) > -8 && element.getBoundingClientRect().top < innerHeight - 40;
    const target = document.querySelector(":target");
    // A board that stands beside the rules is always in view.
    const map = target?.closest(".map");
    if (target && isInView(target) && !(map && getComputedStyle(map).position === "sticky")) return target;
    if (!bar || bar.getBoundingClientRect().top > 1) return null;
    const listed = anchors();
    return listed.find(isInView) ?? listed.findLast((element) => topOf(element) < 0);
  }

  // An anchor would bring the rule to the top, and mark it even if the reader had not picked it.
  function bookmark() {
    const place = placeBeingRead();
    if (!place) return "";
    const [top, length] = [topOf(place), lengthOf(place)].map(Math.round);
    return `#${new URLSearchParams({ [place.matches(":target") ? "on" : "near"]: place.id, top, length })}`;
  }

  function returnTo(mark) {
    const { on, near, top, length } = Object.fromEntries(new URLSearchParams(mark.slice(1)));
    const place = document.getElementById(on ?? near ?? "");
    if (!place) return;
    if (location.hash === mark) history.replaceState(memory, "", location.href.split("#")[0]);
    if (on && !place.matches(":target")) location.replace(`#${on}`);
    scrollBy(0, topOf(place) - (top < 0 && length > 1 ? (top * lengthOf(place)) / length : top));
  }

  function makeRoomForBar() {
    if (bar) document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
  }

  function show() {
    showVersion();
    showPlayers();
    makeRoomForBar();
  }

  function resume() {
    recall();
    show();
  }

  if (form) form.hidden = false;
  recall();
  const inAddress = new URLSearchParams(location.search).get("players");
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (inAddress && !(arrival === "back_forward" && memory.players)) remember({ players: inAddress });
  show();

  // After a reload, a browser would leave the place beneath the notice of a release.
  let mark = location.hash;
  try {
    if (arrival === "reload" && notice && !notice.hidden) mark = sessionStorage.getItem(`place ${home}`) ?? mark;
  } catch {}
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(`place ${home}`, bookmark());
    } catch {}
  });
  returnTo(mark);
  // A browser does its own scrolling until the page has loaded.
  addEventListener("load", () => setTimeout(returnTo, 0, mark));

  // On Back, a browser resets the form after scripts have run, or does not run them again.
  addEventListener("pageshow", () => {
    resume();
    menu?.removeAttribute("open");
  });
  addEventListener("popstate", resume);
  addEventListener("resize", makeRoomForBar);
  addEventListener("animationend", ({ target }) => target.classList.remove("changed"));
  form?.addEventListener("change", ({ target }) => {
    remember({ players: target.value });
    showPlayers();
  });
  for (const chooser of all(".to-latest, .other-version button")) {
    chooser.addEventListener("click", () => {
      remember({ version: null });
      if (notice) show();
    });
  }
  for (const link of all(".languages a, .other-version a")) {
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, () => Object.assign(link, { hash: bookmark() }));
  }
  addEventListener("click", ({ target }) => menu?.contains(target) || menu?.removeAttribute("open"));
  menu?.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary").focus();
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
