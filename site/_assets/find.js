// Finds a space or a card by a word or a number, in the text as the page now shows it.
(() => {
  const dialog = document.querySelector(".find");
  const opener = document.querySelector(".opens-find");
  if (!dialog || !opener) return;
  const [input, status, list] = ["input", "[role=status]", "ul"].map((part) => dialog.querySelector(part));
  const PLAIN_LETTERS = { ς: "σ", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ى: "ي", ة: "ه" };
  let entries = [];

  // Unicode keeps each script's ten digits together, from zero.
  function plainDigit(digit) {
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt() - before - 1))) before++;
    return before % 10;
  }

  // Case, accents, width, the two kana, and the script and grouping of digits make no difference.
  const folded = (text) =>
    text
      .replace(/(\p{Nd})[,.'’\u066c\u00a0\u202f](?=\p{Nd}{3}(?!\p{Nd}))/gu, "$1")
      .normalize("NFKD").toLowerCase().toUpperCase().toLowerCase()
      .replace(/[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0670|\u0640|\ufe0f|\p{Cf}/gu, "")
      .normalize("NFC")
      .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt() - 0x60))
      .replace(/\p{Nd}/gu, plainDigit);
  const termsOf = (text) => (folded(text).match(/\d+|[^\d\s\p{P}]+/gu) ?? []).map((term) => term.replace(/^0+(?=\d)/, ""));
  const isNumber = (term) => /^\d/.test(term);
  // A word may be part of a longer one, and a number may not.
  const holds = (terms, wanted) => wanted.every((term) => terms.some((own) => (isNumber(term) ? own === term : own.includes(term))));

  function described(id, name, rule, holder = "") {
    return { id, name, rule, holder, ofName: termsOf(name), terms: termsOf(`${name} ${rule} ${holder}`) };
  }

  function read(entry) {
    // biome-ignore lint/performance/useDomNodeTextContent: it keeps the lines of a list apart
    const [name, ...rule] = [...entry.querySelectorAll(":scope > :not(svg, noscript, .alias, .more)")].map((part) => part.innerText);
    const holder = entry.closest(".shows-cards, .shows-wedges")?.firstElementChild.textContent;
    return described(entry.id, name, rule.join("\n").replace(/\n+/g, "\n"), holder);
  }

  // A space may share its entry with others, or have none but its place on the board.
  function space(number) {
    const place = document.getElementById(`space-${number}`);
    if (!place) return null;
    const listed = entries.find(({ id }) => id === place.closest(".entry")?.id);
    const called = dialog.dataset.space.replace("{number}", number);
    const found = listed ?? described(place.id, called, place.getAttribute("aria-label") ?? dialog.dataset.blank);
    return { ...found, id: place.id, listed, terms: [...found.terms, ...termsOf(called)] };
  }

  // The space with that number comes first, then what is called so, and then what mentions it.
  function matches(wanted) {
    const numbered = [...new Set(wanted.filter(isNumber))].map(space).filter((found) => found && holds(found.terms, wanted));
    const others = entries.filter((entry) => holds(entry.terms, wanted) && !numbered.some(({ listed }) => listed === entry));
    return [...numbered, ...others.sort((a, b) => holds(b.ofName, wanted) - holds(a.ofName, wanted))];
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function search() {
    const wanted = termsOf(input.value);
    const found = wanted.length ? matches(wanted) : [];
    list.replaceChildren();
    for (const { id, name, holder, rule } of found) {
      const parts = [element("strong", {}, element("bdi", {}, name)), " ", element("small", {}, holder), element("span", { dir: "auto" }, rule)];
      list.append(element("li", {}, element("a", { href: `#${id}` }, ...parts)));
    }
    const said = found.length ? dialog.dataset.found.replace("{count}", found.length) : dialog.dataset.nothing;
    status.textContent = input.value.trim() ? said : "";
  }

  opener.hidden = false;
  opener.addEventListener("click", () => {
    entries = [...document.querySelectorAll(".entry")].map(read);
    dialog.showModal();
    input.select();
    search();
  });
  input.addEventListener("input", search);
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
    // A search field would take the first Escape to clear itself.
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link || event.target === dialog || event.target.closest("button")) dialog.close();
    if (!link) return;
    event.preventDefault();
    location.assign(link.hash);
    // A screen reader goes on from the rule.
    const entry = document.getElementById(link.hash.slice(1)).closest(".entry");
    entry?.setAttribute("tabindex", "-1");
    entry?.focus({ preventScroll: true });
  });
  addEventListener("pagehide", () => dialog.close());
})();
