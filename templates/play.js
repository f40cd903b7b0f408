// Keeps the match that is on the table: in the address, in the browser, and through every step back.
// `slot` is where the browser keeps it: an `id`, and the `link` that this tab last saw there.
let record, slot, table, sitting;

// The match on the table

function sit(at, manner) {
  if (sitting) sitting.isLeft = true;
  asking.clear();
  sitting = new Sitting(record, Math.min(at, record.fits), table, manner, onMoves);
  showSteps();
}

// Shows the match after `at` moves. Those after it stay until somebody plays on.
function look(at) {
  record.at = at;
  sit(at, at < record.fits ? "look" : "wait");
  remember();
}

const newSlot = () => ({ id: `${anySeed()}` });

function lay(given, givenSlot = newSlot(), manner = null) {
  if (record?.moves.length) remember(true);
  const { variant, players, start, seed, moves, at } = given;
  const seats = given.seats ?? Array.from({ length: players }, (_, seat) => record?.seats[seat] ?? (seat ? data.opening.skill : "person"));
  [record, slot] = [{ variant, players, start, seats, seed, moves, at }, givenSlot];
  // A move that does not fit stays in the record, since the designer may take the edit back.
  record.fits = playedOut(record).moves.length;
  table = new Table(variant, players, explain);
  notify();
  if (manner) sit(at, manner);
  else look(at);
}

function newMatch(variant, players, seed = anySeed()) {
  lay({ variant, players, start: null, seed, moves: [], at: 0 }, undefined, "play");
}

const playAgain = () => newMatch(record.variant, record.players);

// A sitting tells of the moves that follow the first `at`, or with null that it waits for somebody.
function onMoves(at, moves, isUrgent) {
  const dropped = record.moves.slice(at);
  if (moves) {
    // What is more than a round long, or has an ending, stays among the earlier matches.
    if (dropped.length && (turnsIn(dropped) > record.players || playedOut(record).isOver)) {
      record.at = record.moves.length;
      remember(true);
      slot = newSlot();
    }
    record.moves.splice(at, Infinity, ...moves);
    record.at = record.fits = record.moves.length;
    if (isUrgent) notify();
  }
  // A sitting's first wait comes while it is being made.
  if (isUrgent || !at || dropped.length) queueMicrotask(showSteps);
  remember(isUrgent && !isStepping);
}

// Remembering

const address = {
  // While it is read, it must not be written.
  isReading: false,
  // A page that was only opened leaves it alone, until somebody plays or sets up a match.
  isInUse: false,
  written: Promise.resolve(),
  timer: null,
};
let isStepping = false;
// A page that is opened without a link goes on with its own last match.
const page = JSON.stringify([data.head.version, data.opening]);

// Browsers limit how often the address may change, so only what a person did or must do is written at once.
function remember(isUrgent = false) {
  if (!isUrgent) {
    address.timer ??= setTimeout(() => remember(true), isStepping ? 300 : 1000);
    return;
  }
  clearTimeout(address.timer);
  address.timer = null;
  if (!record.moves.length && !address.isInUse) return;
  const [own, { players, variant, moves }, packing] = [slot, record, linkOf(record)];
  const entry = { page, version: data.head.version, variant, players, turns: turnsIn(moves) };
  address.written = address.written.then(async () => {
    const link = await packing;
    // If another tab has played on from here, both courses are kept.
    if (kept.list().some((other) => other.id === own.id && other.link !== own.link)) own.id = newSlot().id;
    if (entry.turns) kept.put(own.id, { ...entry, link: (own.link = link) });
    if (own !== slot || address.isReading) return;
    for (const other of document.querySelectorAll(".languages a")) other.hash = link;
    try {
      if (link !== location.hash || history.state?.id !== own.id) history.replaceState({ id: own.id }, "", link);
    } catch (error) {
      // A frame without an origin of its own never allows it.
      if (error.name === "SecurityError" && origin !== "null") remember();
    }
  });
}

// Stepping

const turnStarts = () => record.moves.slice(0, record.fits).flatMap((move, at) => (isTurn(move) ? [at] : []));
const shownAt = () => Math.min(record.at, record.fits);

function showSteps() {
  const [at, starts] = [shownAt(), turnStarts()];
  $("forward").setAttribute("aria-disabled", at === record.fits);
  $("back").setAttribute("aria-disabled", at === 0);
  $("undo").setAttribute("aria-disabled", !sitting.stops.length);
  $("timeline").hidden = at === record.fits && document.activeElement !== $("timeline");
  Object.assign($("timeline"), { max: starts.length, value: starts.filter((start) => start < at).length });
}

function step(to) {
  if (to === undefined || to === shownAt()) return;
  isStepping = true;
  look(to);
  isStepping = false;
}

$("back").onclick = () => step(turnStarts().findLast((start) => start < shownAt()));
$("forward").onclick = () => step(turnStarts().find((start) => start > shownAt()) ?? record.fits);
$("timeline").oninput = () => step(turnStarts()[$("timeline").value] ?? record.fits);
$("timeline").onblur = showSteps;
$("undo").onclick = () => {
  if (!sitting.stops.length) return;
  record.at = sitting.stops.at(-1);
  sit(record.at, "wait");
};
$("pause").onclick = () => sit(record.at, "wait");
addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey, shiftKey }) => {
  if (altKey || ctrlKey || metaKey || shiftKey || target.closest("dialog, input, .scroller")) return;
  const [back, forward] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  if (key === back || key === forward) $(key === back ? "back" : "forward").click();
});

// Messages

// Shows a message over the log, or with no text takes it away. `action` is a label and what it does.
function notify(text = "", action = null) {
  if ($("notice").contains(document.activeElement)) $("go").focus({ preventScroll: true });
  $("notice").hidden = !text;
  write("message", text);
  $("anyway").hidden = !action;
  if (action) write("anyway", action[0]);
  $("anyway").onclick = action?.[1];
}
$("dismiss").onclick = () => notify();
addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && notify());

function explain(space) {
  const { question } = sitting.playing;
  const isOffered = question?.ask === "exit" && !asking.hasMain && asking.settle && question.of.includes(space);
  if (isOffered) asking.press(true, { exit: space });
  else notify(table.narrator.spaceRule(space) ?? "");
}

$("speed").append(menuItem(say("normal"), 1), menuItem(say("fast"), 0.3), menuItem(say("instant"), 0));
$("speed").value = memory.all()["rulesc speed"] ?? 1;
$("speed").onchange = () => memory.set("rulesc speed", $("speed").value);
addEventListener("hashchange", () => followAddress());
addEventListener("pageshow", ({ persisted }) => persisted && laterLink() && followAddress(laterLink()));
// A page that is left stops playing, so that Back finds the match where it was.
addEventListener("pagehide", () => sitting && !asking.settle && sit(record.at, "wait"));
$("playtest").hidden = false;
$("go").focus({ preventScroll: true });
followAddress(performance.getEntriesByType("navigation")[0]?.type === "back_forward" ? laterLink() : undefined);
