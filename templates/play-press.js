// Asks the people at the table, so that no press answers a question that nobody has seen.
const SEEN_AFTER = 300;
const APART = 500;

const asking = {
  settle: null,
  shownAt: 0,
  pressedAt: -APART,

  // Resolves with the answer of the option that is pressed. With no options, the main button answers.
  // An option is its answer and then its label. One whose answer is null is closed.
  ask(label, options = []) {
    const hadFocus = [document.body, $("go"), $("pause"), $("options")].includes(document.activeElement);
    const hasMain = options.length === 0;
    $("options").replaceChildren(...options.map(([answer, ...words]) => {
      const button = html("button", { type: "button", "aria-disabled": true }, ...words);
      button.disabled = answer === null;
      button.style.setProperty("--letters", button.textContent.length);
      button.onclick = () => this.press(true, answer);
      return button;
    }));
    // The focus stops short of the options, so that one more Enter picks none of them.
    if (hadFocus) $(hasMain ? "go" : "options").focus({ preventScroll: true });
    $("pause").hidden = true;
    Object.assign(this, { label, hasMain, shownAt: performance.now() });
    return new Promise((resolve) => {
      this.settle = resolve;
      this.arm();
    });
  },

  // A press counts once the question has been on show for a moment, and not as part of a burst.
  get wait() {
    return Math.max(this.shownAt + SEEN_AFTER, this.pressedAt + APART) - performance.now();
  },

  // The buttons are never really disabled, so that they keep the focus and hear a burst go on.
  arm() {
    clearTimeout(this.timer);
    const isArmed = Boolean(this.settle) && this.wait <= 0;
    const isHammered = this.settle && this.hasMain && !isArmed && this.pressedAt > this.shownAt + APART;
    // A button whose content changes under a finger may lose the tap.
    const label = isHammered ? say("slower") : this.label;
    if (label !== this.shown) write("go", (this.shown = label));
    $("go").setAttribute("aria-disabled", !(isArmed && this.hasMain));
    for (const button of $("options").children) button.setAttribute("aria-disabled", !isArmed || button.disabled);
    if (this.settle && !isArmed) this.timer = setTimeout(() => this.arm(), this.wait + 1);
  },

  press(isOption = false, answer = undefined) {
    const { settle } = this;
    const counts = settle && this.wait <= 0 && isOption !== this.hasMain;
    this.pressedAt = performance.now();
    if (!counts) return this.arm();
    this.clear();
    settle(answer);
  },

  clear() {
    this.settle = null;
    if (!this.hasMain) this.label = say("take_turn");
    if ($("options").contains(document.activeElement)) $("go").focus({ preventScroll: true });
    $("options").replaceChildren();
    this.arm();
  },
};

$("go").onclick = () => asking.press();
addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // A key that is held down presses nothing twice.
  if (event.repeat) event.preventDefault();
  else if (event.target === document.body) asking.press();
});
