// Plays a record on from where it stands: takes each question to a person, an opponent or chance.
// Whatever changes the record from outside, such as a step back, begins another sitting.
const TURNS_UNATTENDED = 1000;
const ABANDONED = Symbol();

class Sitting {
  // The moves after which a person was asked, which Undo goes back to.
  stops = [];
  unattended = 0;
  restedAt = performance.now();

  // `manner` is "look" to ask before anything, "wait" to ask before the computer plays, "play" or "finish".
  constructor(record, at, table, manner, onMoves) {
    Object.assign(this, { record, table, manner, onMoves, playing: new Playing(record) });
    this.narrator = new Narrator(table.narrator.way, table.narrator.bundle, record.players);
    // While the match takes the same course again, so does its luck.
    this.course = record.moves.slice(at);
    table.clear();
    this.recall(record.moves.slice(0, at));
    this.kept = at;
    // To finish at random is one answer, which one Undo takes back.
    if (this.isFinishing) this.stops.push(at);
    this.run().catch((error) => {
      if (error !== ABANDONED) throw error;
    });
  }

  // Brings the table to where `moves` lead, at once.
  recall(moves) {
    const { playing, table } = this;
    let unlogged = turnsIn(moves) - MOST_LOGGED_TURNS;
    let onStage = null;
    for (const [at, move] of moves.entries()) {
      const { question } = playing;
      if (!question) playing.isTold = unlogged-- <= 0;
      else if (this.isForPeople(question)) this.stopAt(at);
      const isShown = playing.take(move);
      if (!question && this.startsByHand()) this.stops.push(at);
      if (!playing.isTold) continue;
      if (!question) this.tellTurn();
      else if (isShown) table.log.tell(this.narrator.answer(playing.seat, question, move));
      if (!question) onStage = null;
      else if (["roll", "draw", "spin"].includes(question.ask)) onStage = [question, move];
      for (const [event, state] of playing.events.splice(0)) table.log.tell(this.narrator.event(event, state));
      if (!playing.question) this.tellEnd();
    }
    playing.isTold = true;
    if (onStage) table.stage.lay(...onStage);
    this.show();
  }

  // Before a turn's first question, the match stands between two turns.
  stopAt(at) {
    const { playing } = this;
    this.stops.push(playing.inputs.length || playing.hasActed ? at : at - 1);
    playing.told = 0;
  }

  get isFinishing() {
    return this.manner === "finish";
  }

  isPerson(seat) {
    return this.record.seats[seat] === "person";
  }

  // A marker moves by itself, and any person who is in a contest may say how it went.
  isForPeople({ ask, of }) {
    if (ask === "contest") return of.length > 1 && of.some((each) => this.isPerson(each));
    return ask !== "relocate" && this.isPerson(this.playing.seat);
  }

  // A turn may act before it asks anything, and a person should still be the one to start it.
  startsByHand() {
    return this.isPerson(this.playing.seat) && this.playing.hasActed;
  }

  show() {
    const { match, question, isOver, seat } = this.playing;
    if (question) this.table.show(match.state(), [seat]);
    else if (isOver) this.table.show(match.state(), match.winners ?? [], true);
    else this.table.show({ ...match.state(), round: match.round }, [match.seat]);
  }

  // Every wait goes through here, so that a sitting that was left stops drawing.
  async after(promise) {
    const value = await promise;
    if (this.isLeft) throw ABANDONED;
    return value;
  }

  // Puts what has been played into the record, in place of whatever came after.
  keep(isUrgent) {
    const moves = this.playing.moves.slice(this.kept);
    for (const move of moves) {
      if (JSON.stringify(this.course.shift()) !== JSON.stringify(move)) this.course = [];
    }
    this.onMoves(this.kept, moves, isUrgent);
    this.kept += moves.length;
  }

  async run() {
    const { playing, record } = this;
    if (this.manner === "look") {
      const looking = say("looking", { number: turnsIn(playing.moves), last: turnsIn(record.moves.slice(0, record.fits)) });
      await this.ask(looking, null, say("play_on"));
      this.keep(true);
    }
    while (!playing.isOver && playing.moves.length < MOST_MOVES) {
      // Instant play must still let the page answer.
      if (this.manner !== "wait" && performance.now() - this.restedAt > 40) {
        this.show();
        await this.after(new Promise((resume) => setTimeout(resume)));
        this.restedAt = performance.now();
      }
      await (playing.question ? this.answer(playing.question) : this.beginTurn());
      await this.tellEvents();
    }
    await this.end();
  }

  async beginTurn() {
    const { playing, playing: { match: { seat } } } = this;
    const isLong = this.unattended++ === TURNS_UNATTENDED;
    if (pace() || isLong || (this.isPerson(seat) && !this.isFinishing)) this.show();
    if (isLong) await this.ask(say("long", { n: playing.turns.length }), null, say("resume"));
    playing.take(seat);
    if (this.startsByHand() && !this.isFinishing) {
      await this.ask(say("your_turn", { who: playerName(seat) }), seat, say("take_turn"));
      this.stops.push(this.kept);
      this.keep(true);
    } else if (playing.hasActed || !playing.question || !this.isForPeople(playing.question)) {
      await this.leaveToComputer();
      this.keep();
    }
    this.tellTurn();
  }

  async answer(question) {
    const { playing, table } = this;
    const { luck, seat, moves } = playing;
    const [isDecision, isAsked] = [DECISIONS.includes(question.ask), this.isForPeople(question) && !this.isFinishing];
    const asBefore = this.course[moves.length - this.kept];
    let answer = !isDecision && playing.fits(asBefore) ? asBefore : byChance(question, generator(luck));
    if (isAsked) {
      this.show();
      table.offer(question);
      answer = (await this.askPerson(seat, question)) ?? answer;
      this.stopAt(moves.length);
    } else {
      await this.leaveToComputer();
      const triesToWin = this.record.seats[seat] === "good" && !this.isFinishing;
      if (isDecision && triesToWin) answer = await this.after(bestAnswer(playing.match.save(), question, luck));
    }
    const move = asMove(inputFor(question, answer));
    const isShown = playing.take(move);
    this.keep(isAsked);
    if (!isShown) return;
    await this.after(table.stage.reveal(question, move));
    table.log.tell(this.narrator.answer(seat, question, move));
    await this.after(rest(question.ask === "draw" ? 1400 : 450));
  }

  async leaveToComputer() {
    if (this.manner === "wait") await this.ask(say("paused"), null, say("resume"));
    const { seat } = this.playing;
    if (!this.isPerson(seat)) this.prompt(say("their_turn", { who: playerName(seat) }), seat);
    $("pause").hidden = false;
  }

  async tellEvents() {
    const { playing, table } = this;
    for (const [event, state] of playing.events.splice(0)) {
      const lines = this.narrator.event(event, state);
      table.log.tell(lines);
      await this.after(table.happen(event, state, playing.seat));
      if (lines.length) await this.after(rest(event.type === "arrive" ? 800 : 350));
    }
    if (playing.question) return;
    this.tellEnd();
    await this.after(rest(350));
  }

  tellTurn() {
    const { seat, round, turns, question, failure } = this.playing;
    this.narrator.beginTurn();
    this.table.log.begin(say("turn", { number: turns.length + (question || failure ? 1 : 0), round, who: playerName(seat) }), seat);
  }

  tellEnd() {
    const { log } = this.table;
    if (this.playing.told > MOST_TOLD_IN_A_TURN) log.tell([say("and_so_on")]);
    if (log.isTurnEmpty) log.tell([this.narrator.way.nothingHappens]);
  }

  async end() {
    const { narrator, playing: { match, failure, turns } } = this;
    let ending;
    if (failure) ending = failure instanceof CutOff ? narrator.cutOff(failure) : say("failed", { error: failure.message });
    else ending = match.winners ? narrator.ending(match.winners, match.state()) : say("long", { n: turns.length });
    this.show();
    // The main button has nothing left to do, so one press too many does nothing.
    for (;;) {
      const act = await this.ask(ending, null, say("is_over"), [[shareDialog, say("share_or_save")], [playAgain, say("play_again")]]);
      act();
    }
  }

  askPerson(seat, question) {
    const { narrator, narrator: { way } } = this;
    const who = playerName(seat);
    const act = ({ action }) => this.ask(say("your_turn", { who }), seat, action);
    const choose = async (text, options, chooser = seat) => {
      const answer = await this.ask(text, chooser, say("choose_above"), options);
      this.prompt(say("their_turn", { who }), seat);
      return answer;
    };
    switch (question.ask) {
      case "roll": return act(way.dice[question.die]);
      case "draw": return act(way.decks[question.deck]);
      case "spin": return act(way.wheels[question.wheel]);
      case "option":
        return choose(say("choose", { who }), narrator.options(question.effect).map((text, option) =>
          (question.of.includes(option) ? [{ option }, text] : [null, say("closed", { option: text })])));
      case "player": {
        const rule = narrator.read(narrator.effects.get(question.effect).rule);
        return choose(say("pick", { who, rule }), question.of.map((player) => [{ player }, badge(player), playerName(player)]));
      }
      case "exit": {
        const text = say("next_sentence", { first: say("which_way", { who }), second: say("steps_left", { n: question.steps }) });
        return choose(text, question.of.map((exit) => [{ exit }, narrator.place(exit)]));
      }
      case "contest":
        return choose(say("who_places", narrator.placing(question)), [[undefined, say("random")],
          ...question.of.map((each) => [{ seat: each }, badge(each), html("span", { class: "who" }, playerName(each))])], null);
    }
    throw new Error(question.ask);
  }

  prompt(text, seat) {
    $("prompt").setAttribute("aria-live", seat === null || this.isPerson(seat) ? "polite" : "off");
    write("prompt", seat === null ? "" : badge(seat), html("span", {}, text));
  }

  async ask(text, seat, label, options) {
    if (this.isLeft) throw ABANDONED;
    if (this.isFinishing) this.manner = "play";
    this.prompt(text, seat);
    this.onMoves(this.kept, null, true);
    const answer = await this.after(asking.ask(label, options));
    Object.assign(this, { manner: "play", unattended: 0 });
    return answer;
  }
}
