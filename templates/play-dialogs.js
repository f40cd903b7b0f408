// The dialogs: the rules, sharing, the languages, and setting up or opening a match.

// The computer does not play on where nobody can see it. This is the record that waits for a dialog to close.
let interrupted = null;

function showDialog(name) {
  if (!asking.settle && !sitting.playing.isOver && !sitting.isFinishing) {
    sit(record.at, "wait");
    interrupted = record;
  }
  $(name).showModal();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest(".close")) && dialog.close());
  dialog.onclose = () => {
    if (document.querySelector("dialog[open]")) return;
    if (interrupted === record && sitting.manner === "wait") sit(record.at, "play");
    interrupted = null;
    // Otherwise the next Enter would open it again.
    $(asking.settle && !asking.hasMain ? "options" : "go").focus({ preventScroll: true });
  };
}
$("open-languages")?.addEventListener("click", () => showDialog("languages"));

// The rules

$("open-rules").onclick = () => {
  const { narrator, legend } = table;
  const items = (lines) => lines.map((line) => html("li", {}, line));
  $("winning").replaceChildren(...items(narrator.way.winning.map((texts) => narrator.read(texts))));
  $("about").replaceChildren(...narrator.assumptions().flatMap(([lead, lines = []]) =>
    [html("p", {}, lead), ...(lines.length ? [html("ul", {}, ...items(lines))] : [])]));
  $("key").replaceChildren(...legend);
  // rulesc has escaped the designer's words, as on the players' page.
  $("rulebook").innerHTML = narrator.way.rulebook.map((texts) => narrator.read(texts)).join("");
  showDialog("rules");
};

// The address holds the match, so a link within the rules must not go there.
$("rulebook").onclick = (event) => {
  const anchor = event.target.closest("a[href^='#']")?.hash.slice(1);
  if (anchor === undefined) return;
  event.preventDefault();
  $("rulebook").querySelector(`[data-anchor="${CSS.escape(decodeURIComponent(anchor))}"]`)?.scrollIntoView();
};

// Sharing

async function shareDialog() {
  showDialog("share");
  write("copied", "");
  $("link").value = "";
  $("save").disabled = !playedOut(record).turns.length;
  const link = await linkOf({ ...record, moves: record.moves.slice(0, record.fits), at: shownAt() });
  $("link").value = location.href.split("#")[0] + link;
}

$("open-share").onclick = shareDialog;
$("local").hidden = !(location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname));
$("link").onfocus = () => $("link").select();
$("copy").onclick = async () => {
  $("link").select();
  // The newer call is missing on a plain http address, such as a laptop's on the local network.
  const isCopied = document.execCommand("copy");
  write("copied", say(isCopied ? "copied" : "not_copied"));
};
$("send").hidden = !navigator.share || location.protocol === "file:";
// It also fails when the person only changes their mind.
$("send").onclick = () => navigator.share({ url: $("link").value }).catch(() => {});
$("save").onclick = () => {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(replayFile(record))}\n`], { type: "application/json" }));
  html("a", { href, download: `${data.head.game}-${data.head.version}-replay.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

// Setting up

const variantPicked = () => data.ways[$("variant").value].variant?.id ?? null;

function offerCounts(wanted) {
  const { min, max } = withVariant(data.head.bundle, variantPicked()).players;
  $("count").replaceChildren(...Array.from({ length: max - min + 1 }, (_, n) => menuItem(numbers.format(min + n), min + n)));
  $("count").value = Math.max(min, Math.min(max, wanted));
}

function sitterMenu(sitter, seat) {
  const select = html("select", { id: `sitter-${seat}` }, ...SITTERS.map((each) => menuItem(say(each), each, each === sitter)));
  select.onchange = () => {
    record.seats[seat] = select.value;
    address.isInUse = true;
    look(record.at);
  };
  return html("label", { class: "field" }, html("span", {}, badge(seat), playerName(seat)), select);
}

function keptButton(entry) {
  const { time, version, variant, players, turns } = entry;
  const when = new Date(time).toLocaleString(language, { dateStyle: "short", timeStyle: "short", numberingSystem: "latn" });
  const facts = [version, wayOf(variant)?.variant?.name, say("for_players", { n: players }), say("turn_count", { n: turns }), when];
  const button = html("button", { type: "button" }, ...facts.filter(Boolean).map((fact) => html("span", {}, fact)));
  button.onclick = () => (closeDialogs(), openKept(entry));
  return html("li", {}, button);
}

async function menuDialog() {
  $("variant").value = data.ways.indexOf(wayOf(record.variant));
  offerCounts(record.players);
  $("sitters").replaceChildren(...record.seats.map(sitterMenu));
  $("finish").disabled = sitting.playing.isOver;
  showDialog("menu");
  await address.written;
  $("kept").replaceChildren(...kept.list().filter((entry) => entry.id !== slot.id).map(keptButton));
  $("kept").parentElement.hidden = !$("kept").childElementCount;
}

$("open-menu").onclick = menuDialog;
$("variant").append(...data.ways.map(({ variant }, index) => menuItem(variant?.name ?? say("standard"), index)));
$("variant").parentElement.hidden = data.ways.length === 1 && !data.ways[0].variant;
$("variant").onchange = () => offerCounts(Number($("count").value));
$("new").onclick = () => {
  closeDialogs();
  address.isInUse = true;
  newMatch(variantPicked(), Number($("count").value));
};
$("finish").onclick = () => {
  closeDialogs();
  notify();
  sit(record.at, "finish");
};

// Opening a link or a file

$("pasting").onsubmit = (event) => {
  event.preventDefault();
  closeDialogs();
  const link = $("pasted").value;
  $("pasted").value = "";
  open(() => recordOfLink(link), null);
};

async function openFile(file) {
  $("picking").hidden = true;
  const matches = await matchesIn(file).catch((refusal) => [{ read: () => Promise.reject(refusal) }]);
  const pick = (index) => (closeDialogs(), open(matches[index].read, matches[index].source ?? file.name));
  if (matches.length === 1) return pick(0);
  $("picked").replaceChildren(...matches.map(({ name, source }, index) =>
    menuItem([numbers.format(index + 1), (name || source) && quoted(name || source)].filter(Boolean).join(" · "), index)));
  $("picking").onsubmit = (event) => (event.preventDefault(), pick($("picked").value));
  $("picking").hidden = false;
  if (!$("menu").open) menuDialog();
  $("picked").focus();
}

$("file").onchange = async () => {
  if ($("file").files.length) await openFile($("file").files[0]);
  // The same file may be chosen again.
  $("file").value = "";
};
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
