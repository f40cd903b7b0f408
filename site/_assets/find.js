// Finds a space, a card or a paragraph by a word or a number, in the text as the page now shows it.
(() => {
  const dialog = document.querySelector(".find");
  const opener = document.querySelector(".opens-find");
  if (!dialog || !opener) return;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [input, status, list] = ["input", "[role=status]", "ul"].map((part) => dialog.querySelector(part));
  const PLAIN_LETTERS = { ς: "σ", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ى: "ي", ة: "ه" };
  let entries = [], paragraphs = [];

  // Unicode keeps each script's ten digits together, from zero.
  function plainDigit(digit) {
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt() - before - 1))) before++;
    return before % 10;
  }

  // Case, accents, "ue" for "ü", width, the two kana, and the script and grouping of digits make no difference.
  const folded = (text) =>
    text
      .replace(/(\p{Nd})[,.'’\u066c\u00a0\u202f](?=\p{Nd}{3}(?!\p{Nd}))/gu, "$1")
      .normalize("NFKD").toLowerCase().toUpperCase().toLowerCase()
      .replace(/[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0670|\u0640|\ufe0f|\p{Cf}/gu, "")
      .normalize("NFC")
      .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/([aou])e/g, "$1")
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt() - 0x60))
      .replace(/\p{Nd}/gu, plainDigit);
  const termsOf = (text) => (folded(text).match(/\d+|[^\d\s\p{P}]+/gu) ?? []).map((term) => term.replace(/^0+(?=\d)/, ""));
  const isNumber = (term) => /^\d/.test(term);
  const [isSame, isPart, isStem] = [(own, term) => own === term, (own, term) => own.includes(term), (own, term) => own.startsWith(term)];
  // A word may be part of a longer one, and a number may not.
  const holds = (terms, wanted, fits) => wanted.every((term) => terms.some((own) => (isNumber(term) ? isSame : fits)(own, term)));

  function described(place, { id = place.id, name, rule = "", holder = "", kind = "" }) {
    return { place, id, name, rule, holder, ofName: termsOf(name), terms: termsOf(`${name} ${rule} ${holder} ${kind}`) };
  }

  // biome-ignore lint/performance/useDomNodeTextContent: it keeps the lines of a list apart
  const linesOf = (parts) => parts.map((part) => part.innerText).join("\n").replace(/\n+/g, "\n").trim();

  function read() {
    const legend = all(".legend .token");
    const listed = all(".entry").map((entry) => {
      const [heading, ...rule] = entry.querySelectorAll(":scope > :not(svg, noscript, .alias, .more)");
      const holder = entry.closest(".shows-cards, .shows-wedges")?.firstElementChild.textContent;
      const token = legend.find((each) => entry.classList.contains(each.parentNode.className) && each.isEqualNode(entry.firstElementChild));
      return described(entry, { name: heading.textContent, rule: linesOf(rule), holder, kind: token?.nextSibling.textContent });
    });
    const onlyDrawn = all(".board [id][aria-label]").map((spot) => described(spot, { name: spot.getAttribute("aria-label") }));
    entries = [...listed, ...onlyDrawn];
    paragraphs = all(".rulebook section :is(p, li, tr, pre):not(.entry *, li *)").map((paragraph) => {
      const heading = paragraph.closest("section").firstElementChild;
      return described(paragraph, { id: heading.id, name: heading.textContent, rule: linesOf([paragraph]) });
    });
  }

  // A space may share its entry with others, or have none but its place on the board.
  function space(number) {
    const anchor = document.getElementById(`space-${number}`);
    if (!anchor) return null;
    const place = anchor.closest(".entry") ?? anchor;
    const called = dialog.dataset.space.replace("{number}", number);
    const found = entries.find((entry) => entry.place === place) ?? described(place, { name: called, rule: dialog.dataset.blank });
    return { ...found, id: anchor.id, terms: [...found.terms, ...termsOf(called)] };
  }

  // Whole words come before parts of words, and a name before a mention. Failing all, a word loses its ending.
  function among(candidates, wanted) {
    for (const cut of [0, 1, 2]) {
      const words = wanted.map((term) => (isNumber(term) ? term : term.slice(0, Math.max(3, term.length - cut))));
      const holding = (fits) => ["ofName", "terms"].flatMap((part) => candidates.filter((each) => holds(each[part], words, fits)));
      const found = new Set([isSame, cut ? isStem : isPart].flatMap(holding));
      if (found.size) return [...found];
    }
    return [];
  }

  // The space with that number comes first, and the paragraphs last. A number needs no words around it.
  function matches(wanted) {
    if (!wanted.length) return [];
    const numbers = wanted.filter(isNumber);
    const numbered = among([...new Set(numbers)].map(space).filter(Boolean), wanted);
    const found = [...numbered, ...among(entries, wanted).filter(({ place }) => !numbered.some((each) => each.place === place))];
    if (numbers.length === wanted.length) return found;
    found.push(...among(paragraphs, wanted));
    return found.length ? found : matches(numbers);
  }

  function goTo({ id, place }) {
    location.assign(`#${id}`);
    if (place.closest("svg")) return;
    // A screen reader goes on from the rule.
    place.tabIndex = -1;
    place.scrollIntoView();
    place.focus({ preventScroll: true });
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function search() {
    const found = matches(termsOf(input.value));
    list.replaceChildren();
    for (const { id, place, name, holder, rule } of found) {
      const parts = [element("strong", {}, element("bdi", {}, name)), " ", element("small", {}, holder), element("span", { dir: "auto" }, rule)];
      const onclick = (event) => {
        event.preventDefault();
        dialog.close();
        goTo({ id, place });
      };
      list.append(element("li", {}, element("a", { href: `#${id}`, onclick }, ...parts)));
    }
    const said = found.length ? dialog.dataset.found.replace("{count}", found.length) : dialog.dataset.nothing;
    status.textContent = input.value.trim() ? said : "";
  }

  opener.hidden = false;
  opener.addEventListener("click", () => {
    read();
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
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("button")) && dialog.close());
  addEventListener("pagehide", () => dialog.close());
})();
