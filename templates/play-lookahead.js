// Finds a good answer to a decision, by playing the match on from each answer many times.
function lookAhead(bundle, saved, seed, isLate) {
  const { ask, of } = Match.restore(bundle, saved).turn().next().value;
  const wins = of.map(() => 0);
  for (let n = 0; n < 100 && !isLate(); n++) {
    for (const [index, value] of of.entries()) {
      const [match, random] = [Match.restore(bundle, saved), generator(seed + n)];
      let first = { [ask]: value };
      try {
        for (let turns = 0; turns < 200 && !match.winners; turns++) {
          const turn = match.turn();
          for (let step = turn.next(); !step.done; first = null) step = turn.next(first ?? byChance(step.value, random));
        }
      } catch (error) {
        if (!(error instanceof CutOff)) throw error;
      }
      if (match.winners?.includes(saved.table.seat)) wins[index] += 1 / match.winners.length;
    }
  }
  return { [ask]: of[wins.indexOf(Math.max(...wins))] };
}
