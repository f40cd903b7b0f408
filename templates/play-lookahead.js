// Finds a good answer to a decision, by playing the match on from each answer many times.
// It stands in one script with the engine, and uses the engine's `prepare` and `sum`.

// Work is counted in steps, each an event or a question, so that it is the same on every machine.
const STEPS_TO_THINK = 200_000;
const STEPS_OF_A_PLAYOUT = 6_000;
const STEPS_TO_RESTORE = 50;
const STEPS_OF_A_RUNAWAY_TURN = 2_000;
const ROUNDS_AHEAD = 30;
const FEWEST_TRIALS = 60;
const CLEAR_EDGE = 3.5;
const WORTH_A_ROUND_LATER = 0.99;

// How all players decide inside playouts: mostly by what has served them best so far at that rule,
// or at that junction with the markers where they are. It is learned anew for each decision.
class Habits {
  #byPlace = new Map();

  // Returns the habit that answers. One that was seldom tried gets the benefit of the doubt.
  pick({ ask, of, effect, space }, match, random) {
    const place = effect ?? space;
    const situation = `${of} ${ask === "exit" ? Object.values(match.state().markers ?? {}) : ""}`;
    const known = this.#byPlace.get(place) ?? this.#byPlace.set(place, new Map()).get(place);
    if (!known.has(situation)) known.set(situation, of.map((value) => ({ answer: { [ask]: value }, tries: 1, total: 0 })));
    let [picked, highest] = [null, -Infinity];
    for (const habit of known.get(situation)) {
      const hope = habit.total / habit.tries + (4 * random()) / Math.sqrt(habit.tries);
      if (hope > highest) [picked, highest] = [habit, hope];
    }
    return picked;
  }

  learn({ used }, scores) {
    for (const [habit, seat] of used) {
      habit.tries += 1;
      habit.total += scores[seat];
    }
  }
}

// Scores the end of a playout. A bare win says too little in a few hundred playouts, so each
// player's lead counts too, by all that can decide the game, and beside how large such leads usually are.
// A turn that runs away is the worst end for everyone.
class Judge {
  #measures = [];
  #hasArrived;

  constructor({ play, board, hasRetiring }) {
    const add = (weight, of) => this.#measures.push({ weight, of, seen: 0, spread: 0 });
    const held = (player, thing) => player.counters[thing] ?? player[thing];
    const goal = Object.entries(play.goal ?? {});
    const isRace = !board.isRing && play.at_finish !== "retire";
    const ofGoal = (player) => Math.max(...goal.map(([thing, count]) => held(player, thing) / count));
    if (goal.length) add(1, ofGoal);
    if (isRace) add(1, ({ space }) => -Math.min(board.stepsToFinish(space ?? board.start), board.size + 1));
    if (play.rounds || hasRetiring || !this.#measures.length) {
      for (const [place, thing] of (play.ranking ?? ["coins"]).entries()) {
        add(0.25 ** place, (player, seat, { spaces = [] }) => held(player, thing) ?? spaces.filter(({ owner }) => owner === seat).length);
      }
    }
    this.#hasArrived = (player) => ofGoal(player) >= 1 || (isRace && player.space === board.finish);
  }

  // Returns each seat's share of the win, and its score, for each playout of one trial.
  judge(playouts) {
    const wins = playouts.map((playout) => playout.state.players.map((_, seat) => this.#win(playout, seat)));
    const scores = wins.map((shares) => shares.map((share) => share / 2));
    for (const measure of this.#measures) {
      const leads = playouts.map(({ state }) => leadsIn(state, measure.of));
      for (const lead of leads.flat().filter(Number.isFinite)) measure.spread += (Math.abs(lead) - measure.spread) / ++measure.seen;
      for (const [n, { ranAway }] of playouts.entries()) {
        for (const [seat, lead] of leads[n].entries()) scores[n][seat] += measure.weight * (ranAway ? -1 : Math.tanh(lead / (2 * measure.spread || 1)));
      }
    }
    return playouts.map((_, n) => ({ wins: wins[n], scores: scores[n] }));
  }

  // The ranking always puts a lone player first, so for them only the other ways to win count.
  #win({ winners, state: { players }, isWonByRule, rounds }, seat) {
    const hasWon = winners?.includes(seat) && (players.length > 1 || isWonByRule || this.#hasArrived(players[seat]));
    return hasWon ? WORTH_A_ROUND_LATER ** rounds / winners.length : 0;
  }
}

// Returns each player's lead over the best of the others who are still in, or over nothing.
function leadsIn(state, measure) {
  const values = state.players.map((player, seat) => (player.out ? -Infinity : measure(player, seat, state)));
  if (values.length === 1) return values;
  return values.map((value, seat) => (value === -Infinity ? value : value - Math.max(...values.filter((_, other) => other !== seat))));
}

// Plays on from one answer. Each turn's luck hangs only on the seed, the round and the seat, so
// that the playouts of one trial differ by their first answer, and as little as can be by chance.
function playOut(bundle, saved, first, seed, habits) {
  const playout = { used: [], steps: STEPS_TO_RESTORE + saved.inputs.length, isWonByRule: false, ranAway: false };
  let turnBegan = 0;
  const step = () => {
    if (++playout.steps - turnBegan > STEPS_OF_A_RUNAWAY_TURN) throw new CutOff("effects");
  };
  const onEvent = (event) => {
    step();
    if (event.type === "win") playout.isWonByRule = true;
  };
  const match = Match.restore(bundle, saved, { onEvent });
  const lastRound = match.round + ROUNDS_AHEAD;
  try {
    while (!match.winners && match.round < lastRound && playout.steps < STEPS_OF_A_PLAYOUT) {
      const { seat, round } = match;
      const ofTurn = seed + Math.imul(round * 64 + seat, 0x2c1b3c6d);
      const [luck, whim, turn] = [generator(ofTurn), generator(~ofTurn), match.turn()];
      for (let asked = turn.next(); !asked.done; first = null) {
        step();
        const question = asked.value;
        const habit = !first && DECISIONS.includes(question.ask) && habits.pick(question, match, whim);
        if (habit) playout.used.push([habit, seat]);
        asked = turn.next(first ?? (habit ? habit.answer : byChance(question, luck)));
      }
      turnBegan = playout.steps++;
    }
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
    playout.ranAway = true;
  }
  return Object.assign(playout, { state: match.state(), winners: match.winners, rounds: match.round - saved.table.round });
}

// Returns by how many standard errors one answer has done better than another, in the same trials.
// The first third is left out, since its habits were still poor.
function edge(ours, theirs) {
  const gaps = ours.map((value, n) => value - theirs[n]).slice(Math.floor(ours.length / 3));
  const mean = sum(gaps) / gaps.length;
  return mean / (Math.sqrt(sum(gaps.map((gap) => (gap - mean) ** 2))) / gaps.length) || 0;
}

// Wins decide where they are clear, and scores elsewhere.
function edgeOver(ours, theirs) {
  const byWins = edge(ours.wins, theirs.wins);
  return Math.abs(byWins) > CLEAR_EDGE && ours.wins.length >= FEWEST_TRIALS / 2 ? byWins : edge(ours.scores, theirs.scores);
}

// Returns the answer to the open question of `saved`. A trial is one playout of each answer still in doubt.
// It settles for the best so far once `isLate(steps)` holds.
function lookAhead(bundle, saved, seed, isLate) {
  const { ask, of } = Match.restore(bundle, saved).turn().next().value;
  const { seat } = saved.table;
  const [random, habits, judge] = [generator(seed), new Habits(), new Judge(prepare(bundle, saved.rules.variant))];
  // Among equals the first is taken, so chance says which that is.
  const start = Math.floor(random() * of.length);
  let rivals = [...of.slice(start), ...of.slice(0, start)].map((value) => ({ answer: { [ask]: value }, wins: [], scores: [] }));
  const leader = () => rivals.reduce((ahead, rival) => (edgeOver(rival, ahead) > 0 ? rival : ahead));
  for (let trial = 1, steps = 0; rivals.length > 1; trial++) {
    const [luck, playouts] = [Math.floor(random() * 2 ** 32), []];
    for (const { answer } of rivals) {
      if (steps > STEPS_TO_THINK || isLate(steps)) return leader().answer;
      playouts.push(playOut(bundle, saved, answer, luck, habits));
      steps += playouts.at(-1).steps;
    }
    for (const [n, { wins, scores }] of judge.judge(playouts).entries()) {
      habits.learn(playouts[n], scores);
      rivals[n].wins.push(wins[seat]);
      rivals[n].scores.push(scores[seat]);
    }
    if (trial % FEWEST_TRIALS === 0) {
      const ahead = leader();
      // No edge at all means that the two answers come to the same.
      const isInDoubt = (by) => by !== 0 && by < CLEAR_EDGE;
      rivals = rivals.filter((rival) => rival === ahead || isInDoubt(edgeOver(ahead, rival)));
    }
  }
  return rivals[0].answer;
}
