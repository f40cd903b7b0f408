// Draws a match: the standings, what the players hold and the log, around the board and the stage.
const MOST_LOGGED_TURNS = 300;

const sizeOfLog = () => `${$("log").scrollHeight} ${$("log").clientHeight}`;

// It keeps to its newest line, unless somebody has scrolled up to read.
const log = {
  follows: true,
  // Where the page last scrolled it to. Whatever shortens the log forgets this.
  leftAt: 0,

  clear(opening) {
    $("turns").replaceChildren(html("div", {}, ...opening.map((line) => html("p", {}, line))));
    this.leftAt = 0;
    this.follow(true);
  },

  begin(heading, seat) {
    $("log").setAttribute("aria-live", pace() ? "polite" : "off");
    $("turns").append(html("div", { class: colour(seat) }, html("h3", {}, heading)));
    while (this.follows && $("turns").childElementCount > MOST_LOGGED_TURNS + 1) {
      $("turns").firstElementChild.remove();
      this.leftAt = 0;
    }
  },

  get isTurnEmpty() {
    return !$("turns").lastElementChild.querySelector("p");
  },

  // A line is a text, or an object whose `text` takes the place of what it said before.
  tell(lines) {
    for (const line of lines) {
      const paragraph = html("p", {}, line.text ?? line);
      if (line.paragraph) line.paragraph.replaceWith(paragraph);
      else $("turns").lastElementChild.append(paragraph);
      if (line.text) line.paragraph = paragraph;
    }
  },

  follow(follows) {
    this.follows = $("newest").hidden = follows;
    if (follows) requestAnimationFrame(() => this.scroll());
  },

  scroll() {
    if (!this.follows) return;
    $("log").scrollTop = $("log").scrollHeight;
    [this.leftAt, this.size] = [$("log").scrollTop, sizeOfLog()];
  },
};

$("log").onscroll = ({ target: { scrollTop, scrollHeight, clientHeight } }) => {
  const isAtEnd = scrollHeight - scrollTop - clientHeight < 4;
  if (isAtEnd) log.leftAt = scrollTop;
  // A change of its size scrolls it too, and that is no reader's doing.
  if (isAtEnd ? !log.follows : scrollTop < log.leftAt - 4 && log.size === sizeOfLog()) log.follow(isAtEnd);
};
addEventListener("afterprint", () => log.follow(true));
$("newest").onclick = () => log.follow(true);
// On a phone the log has a few lines, and unfolds over the board.
$("unfold").setAttribute("aria-expanded", false);
$("unfold").onclick = () => $("unfold").setAttribute("aria-expanded", $("unfold").getAttribute("aria-expanded") === "false");
for (const id of ["log", "turns"]) new ResizeObserver(() => log.scroll()).observe($(id));

// A seat that the computer plays has a robot, which says how it plays.
function sitterMark(sitter) {
  if (sitter === "person") return "";
  const { text, lang } = menuItem(say(sitter));
  const robot = svg("path", { d: "M4 8h16v12H4zM12 8V3M9 13v2M15 13v2" });
  return svg("svg", { class: "glyph", role: "img", viewBox: "0 0 24 24" }, svg("title", { lang: lang || language }, text), robot);
}

// A tap takes the winner's card off the board.
$("felt").addEventListener("click", () => document.querySelector("#stage .crown")?.remove());

class Table {
  log = log;

  // `onSpace` is told the number of a space that is tapped.
  constructor(variant, players, onSpace) {
    const way = wayOf(variant);
    const narrator = new Narrator(way, withVariant(data.head.bundle, variant), players);
    const pictures = document.querySelectorAll(".pictures")[data.ways.indexOf(way)].content.cloneNode(true);
    const legend = [...pictures.querySelectorAll(".legend")];
    this.board = new BoardView(narrator, pictures, onSpace);
    Object.assign(this, { narrator, legend, stage: new Stage(narrator, pictures, this.board.isHollow) });
  }

  clear() {
    this.stage.clear();
    log.clear(this.narrator.way.winning.map((texts) => this.narrator.read(texts)));
  }

  // `active` is whoever is to move or, once the match is over, the winners.
  show(state, active, isOver = false) {
    this.board.show(state, active);
    this.count(state, active, isOver);
    if (isOver) this.stage.crown(active);
  }

  count(state, active, isOver) {
    const { narrator, narrator: { bundle, goal } } = this;
    $("standing").replaceChildren(...[
      say(bundle.play.rounds ? "round_of" : "round", { round: state.round, last: bundle.play.rounds }),
      bundle.coins?.pot !== undefined && narrator.counted("pot", "coins", state.pot),
      goal && narrator.counted("goal", goal.of, goal.n),
      ...Object.entries(state.markers ?? {}).map(([id, space]) =>
        say("marker_on", { name: narrator.way.markers[id].name, place: narrator.place(space) })),
      narrator.lots(state, null),
    ].filter(Boolean).map((text) => html("span", {}, text)));
    $("seats").replaceChildren(...state.players.map((_, seat) => this.purse(state, seat, active.includes(seat), isOver)));
    const shown = $("seats").children[active[0]];
    if (shown) $("seats").scrollTop = shown.offsetTop - 2;
  }

  purse(state, seat, isActive, isOver) {
    const { narrator, narrator: { bundle } } = this;
    const [player, hasWon] = [state.players[seat], isActive && isOver];
    const things = [bundle.coins && "coins", ...(bundle.counters ?? []).map(({ id }) => id), "shields"];
    const deciding = [narrator.goal?.of, ...narrator.way.ranking].filter((of) => of && of !== "shields");
    const counts = (of) => of === "coins" || held(player, of) || deciding.includes(of);
    const holdings = things.filter((of) => of && counts(of)).map((of) =>
      html("span", { class: `${of === "coins" ? of : ""} ${of === deciding[0] ? "decides" : ""}` }, narrator.counted("amount", of, held(player, of))));
    const flags = [hasWon && say("has_won"), player.out && say("is_out"), player.retired && say("is_retired"),
      player.waiting && say("is_waiting"), player.skips && !player.retired && say("has_skips", { n: player.skips })];
    const lots = narrator.lots(state, seat);
    return html("li", { class: `${colour(seat)} ${hasWon ? "winner" : ""}`, "aria-current": isActive && !isOver },
      badge(seat), html("b", { class: "who" }, playerName(seat)), sitterMark(record.seats[seat]),
      player.space === null ? "" : html("small", { class: "place" }, say("on", { place: narrator.place(player.space) })),
      html("p", {}, ...holdings, ...flags.filter(Boolean).map((flag) => html("em", {}, flag))),
      lots ? html("small", { class: "lots" }, lots) : "");
  }

  offer(question) {
    if (question.ask === "exit") this.board.offer(question.of);
    this.stage.offer(question);
  }

  async happen(event, state, active) {
    const { type, seat, count } = event;
    if (["move", "jump", "sent"].includes(type)) this.stage.makeWay();
    // Instant play is drawn only when it rests.
    if (!pace()) return;
    this.count(state, [active], false);
    if (["gain", "bonus", "give"].includes(type) && count && !stillness.matches) {
      const change = html("span", { class: `change ${type === "give" ? "lose" : "gain"}`, "aria-hidden": true },
        changes.format(type === "give" ? -count : count));
      $("seats").children[seat].append(change);
      await animate(change, { transform: ["translateY(1rem) scale(.6)", "none", "none"] }, 450);
    } else await this.board.happen(event, state, [active]);
  }
}
